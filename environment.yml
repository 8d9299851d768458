# conda env create -f environment.yml && conda activate clf && clf run
name: clf
channels:
  - conda-forge
  - nodefaults
dependencies:
  - python>=3.11
  - pytorch-cpu
  - jupyterlab
  - networkx
  - plotly
  - ipywidgets
  - anywidget
  - papermill
  - pip
  - pip:
      - --editable .
