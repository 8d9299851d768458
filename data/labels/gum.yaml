# Model-written definitions.
version: 1
labels:
  person:
    node: person
    definition: Any phrase for a person or people.
  organization:
    node: organization
    definition: Any phrase for a body of people.
  place:
    node: location
    definition: Any phrase for a place.
  time:
    node: time
    definition: Any phrase for a point or stretch of time.
  event:
    node: event
    definition: Any phrase for a happening.
  object:
    node: product
    definition: Any phrase for a thing that can be touched.
  abstract:
    node: abstract
    definition: Any phrase for a work, idea or other intangible thing.
  substance:
    node: substance
    definition: Any phrase for a material.
  animal:
    node: animal
    definition: Any phrase for an animal.
  plant:
    node: plant
    definition: Any phrase for a plant.
