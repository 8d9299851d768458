# Model-written definitions.
version: 1
labels:
  PER:
    node: person
    definition: A person's name.
  ORG:
    node: organization
    definition: A company, team, band, unit or other body.
  LOC:
    node: location
    definition: A governed, natural or built place.
  MISC:
    node: misc
    definition: 'Any other name: nationalities, events, works and products.'
