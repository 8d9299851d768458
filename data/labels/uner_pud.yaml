# Model-written definitions.
version: 1
labels:
  PER:
    node: person
    definition: A person's name in news or Wikipedia.
  ORG:
    node: organization
    definition: A named body of any kind.
  LOC:
    node: location
    definition: A named place, governed places and facilities included.
