# Model-written definitions.
version: 1
labels:
  PERSON:
    node: person
    definition: People by name, characters of fiction too.
  ORG:
    node: organization
    definition: Companies, agencies, institutions, teams and other bodies.
  GPE:
    node: gpe
    definition: Countries, cities and states.
  LOC:
    node: geographic
    definition: 'Places that are neither GPE nor FAC: ranges, waters, continents and regions.'
  FAC:
    node: facility
    definition: Buildings, airports, roads, bridges and other built places.
  EVENT:
    node: event
    definition: Named wars, storms, sports events and other happenings.
  WORK_OF_ART:
    node: work_of_art
    definition: Titles of books, songs, films and other works.
  PRODUCT:
    node: product
    definition: Named vehicles, weapons and other goods, but no services.
  LAW:
    node: law
    definition: Named documents that have the force of law.
  LANGUAGE:
    node: language
    definition: Any language that has a name.
  NORP:
    node: norp
    definition: Nationalities and religious or political groups, mostly as adjectives.
  DATE:
    node: date
    definition: A date, or a period of a day or more, absolute or relative.
  TIME:
    node: time_of_day
    definition: A time of day, or a period shorter than a day.
  MONEY:
    node: money
    definition: A sum of money with its unit.
  PERCENT:
    node: percent
    definition: A percentage with its sign or word.
  QUANTITY:
    node: quantity
    definition: A measure of length, weight, volume and the like, with its unit.
  ORDINAL:
    node: ordinal
    definition: 'A rank in words or figures: first, 22nd.'
  CARDINAL:
    node: cardinal
    definition: A number that no other label takes.
