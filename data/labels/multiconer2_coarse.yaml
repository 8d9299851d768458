# Model-written definitions.
version: 1
labels:
  Person:
    node: person
    definition: A named person of any calling.
  Group:
    node: organization
    definition: A company, team, band or other body.
  Location:
    node: location
    definition: A settlement, country, building or other place.
  CreativeWork:
    node: work_of_art
    definition: A film, show, song, book or artwork.
  Product:
    node: product
    definition: A program, vehicle, garment or other product.
