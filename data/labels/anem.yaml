# Model-written definitions.
version: 1
labels:
  Organism_subdivision:
    node: body_region
    definition: A region of the body, such as the head.
  Anatomical_system:
    node: anatomical_system
    definition: Organs that work together.
  Organ:
    node: organ
    definition: An organ.
  Multi-tissue_structure:
    node: organ_part
    definition: A structure of several tissues, such as a vessel.
  Tissue:
    node: tissue
    definition: A tissue.
  Developing_anatomical_structure:
    node: developing_structure
    definition: An embryo or a part of one.
  Organism_substance:
    node: body_substance
    definition: Blood or another substance of the body.
  Immaterial_anatomical_entity:
    node: body_cavity
    definition: A cavity or other space in the body.
  Cell:
    node: cell
    definition: A cell of any kind.
  Cellular_component:
    node: cell_component
    definition: A part of a cell.
  Pathological_formation:
    node: lesion
    definition: A tumour, wound or other diseased structure.
