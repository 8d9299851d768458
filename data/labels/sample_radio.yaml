# Model-written definitions.
version: 1
labels:
  PERSON:
    node: person
    definition: People by name.
  ORG:
    node: organization
    definition: Companies, agencies, teams and other bodies.
  GPE:
    node: gpe
    definition: Countries, cities and states.
  LOC:
    node: geographic
    definition: Rivers, seas, mountains and regions, but no governed places or facilities.
  FAC:
    node: facility
    definition: Buildings, airports, bridges and roads.
  NORP:
    node: norp
    definition: Nationalities and religious or political groups.
  EVENT:
    node: event
    definition: Named wars, festivals, sports events and other happenings.
  WORK_OF_ART:
    node: work_of_art
    definition: Titles of books, songs, films and other works.
  LANGUAGE:
    node: language
    definition: A named language.
  DATE:
    node: date
    definition: A date or period.
