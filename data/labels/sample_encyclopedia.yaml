# Model-written definitions.
version: 1
labels:
  /person:
    node: person
    definition: A human being. Alone, one of no listed occupation.
  /person/athlete:
    node: athlete
    definition: Someone who competes in a sport.
  /person/politician:
    node: politician
    definition: Someone who holds or seeks public office.
  /person/author:
    node: author
    definition: A writer.
  /person/musician:
    node: musician
    definition: A singer, player or composer.
  /organization:
    node: organization
    definition: A body of people. Alone, one of no listed kind.
  /organization/company:
    node: company
    definition: A commercial firm.
  /organization/sports_team:
    node: sports_team
    definition: A club or side in a sport.
  /location:
    node: location
    definition: A governed or natural place, but no building.
  /location/city:
    node: city
    definition: A settlement.
  /location/country:
    node: country
    definition: A nation state.
  /location/body_of_water:
    node: body_of_water
    definition: A river, lake or sea.
  /building:
    node: building
    definition: A building or terminal.
  /building/airport:
    node: airport
    definition: An airport.
  /event:
    node: event
    definition: Something that took place. Alone, of no listed kind.
  /event/sports_event:
    node: sports_event
    definition: A tournament, race or match.
  /event/military_conflict:
    node: military_conflict
    definition: A war or battle.
  /written_work:
    node: written_work
    definition: A book, poem or play.
