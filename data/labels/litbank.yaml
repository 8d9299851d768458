# Model-written definitions.
version: 1
labels:
  PER:
    node: person
    definition: A character, by name or description.
  ORG:
    node: organization
    definition: A formal body, such as an army or a church.
  GPE:
    node: gpe
    definition: A country, city or other governed place.
  LOC:
    node: location
    definition: 'A place with no government: a forest, river or region.'
  FAC:
    node: facility
    definition: A house, street or other built place.
  VEH:
    node: vehicle
    definition: A ship, carriage or train.
