# Model-written definitions.
version: 1
labels:
  PERSON:
    node: person
    definition: A person, with any title before the name.
  ORGANISATION:
    node: organization
    definition: A body with some formal structure.
  INSTITUTION:
    node: organization
    definition: A body of the state, or between states.
  BUSINESS:
    node: company
    definition: A commercial body.
  MEDIA:
    node: media
    definition: A newspaper, agency or broadcaster.
  LOCATION:
    node: location
    definition: A physical or governed place.
  INSTALLATION:
    node: structure
    definition: A camp, memorial or other built place.
  NATIONAL:
    node: norp
    definition: The adjective of a place.
  PERSON_TYPE:
    node: norp
    definition: People by origin, faith or politics.
  PERIOD:
    node: time
    definition: A date, period or duration.
  MEASURE:
    node: number
    definition: A number, with any unit.
  EVENT:
    node: event
    definition: A named happening.
  LEGAL:
    node: law
    definition: A law, treaty or case.
  CREATION:
    node: work_of_art
    definition: A book, film or other work.
  ARTIFACT:
    node: product
    definition: A made object.
  TITLE:
    node: title
    definition: An office or honorific without a name.
  AWARD:
    node: award
    definition: A prize.
  WEBSITE:
    node: website
    definition: A site, by name or address.
  SUBSTANCE:
    node: chemical
    definition: A natural substance.
  PLANT:
    node: plant
    definition: A plant.
