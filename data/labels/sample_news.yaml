# Model-written definitions.
version: 1
labels:
  PER:
    node: person
    definition: The name of a person.
  ORG:
    node: organization
    definition: Companies, teams, parties and government bodies.
  LOC:
    node: location
    definition: Countries, cities and natural places, and also facilities.
  MISC:
    node: misc
    definition: Nationalities, languages, events and titles of works.
