# Model-written definitions.
version: 1
labels:
  value:
    node: measure
    definition: One number, with any unit.
  interval:
    node: measure
    definition: A range of numbers, with any unit.
  list:
    node: measure
    definition: Several numbers that share a unit.
