# Model-written definitions.
version: 1
labels:
  person:
    node: person
    definition: A person's name in social media, fictional ones too.
  location:
    node: location
    definition: A place, governed places and facilities included.
  corporation:
    node: company
    definition: A business, named as a business.
  group:
    node: organization
    definition: A band, team or other body that is not a business.
  creative-work:
    node: work_of_art
    definition: A song, film, book, show or other work.
  product:
    node: product
    definition: Goods or a well-defined service, by name.
