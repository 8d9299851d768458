# Model-written definitions.
version: 1
labels:
  PER:
    node: person
    definition: The name of a person.
  ORG:
    node: organization
    definition: Companies, teams, parties, government bodies, publications and bands.
  LOC:
    node: location
    definition: Countries, cities and natural places, and also roads, airports and buildings.
  MISC:
    node: misc
    definition: Nationalities, religions, languages, events, leagues, titles of works and other names.
