# Model-written definitions.
version: 1
labels:
  Species:
    node: living_thing
    definition: A species, by its scientific or common name.
