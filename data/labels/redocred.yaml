# Model-written definitions.
version: 1
labels:
  PER:
    node: person
    definition: A person, real or of fiction.
  ORG:
    node: organization
    definition: A company, school, party or other body.
  LOC:
    node: location
    definition: A place, or the adjective of its people.
  TIME:
    node: time
    definition: A date or a period.
  NUM:
    node: number
    definition: A percentage, sum of money or other quantity.
  MISC:
    node: misc
    definition: An event, work, product, law, award or language.
