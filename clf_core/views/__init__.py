"""Plotly figures and ipywidgets. They show; the logic lives elsewhere."""
