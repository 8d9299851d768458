# Model-written definitions.
version: 1
labels:
  protein:
    node: protein
    definition: A protein, a complex or family of them, or a part of one.
  DNA:
    node: dna
    definition: A gene, promoter or other stretch of DNA.
  RNA:
    node: rna
    definition: A transcript or other RNA molecule.
  cell_type:
    node: cell_type
    definition: A kind of cell as it occurs in the body.
  cell_line:
    node: cell_line
    definition: A population of cells grown in culture.
