# Model-written definitions.
version: 1
labels:
  /PERSON:
    node: person
    definition: A named human being.
  /ORGANIZATION:
    node: organization
    definition: A named body of people. Alone, a union, association or team.
  /ORGANIZATION/CORPORATION:
    node: company
    definition: A business.
  /ORGANIZATION/GOVERNMENT:
    node: government_body
    definition: A ministry, agency or legislature.
  /GPE:
    node: gpe
    definition: A place with a government. Alone, a state or province.
  /GPE/CITY:
    node: city
    definition: A city or town.
  /GPE/COUNTRY:
    node: country
    definition: A sovereign state.
  /SUBSTANCE:
    node: substance
    definition: A material or commodity. Alone, such things as oil and timber.
  /SUBSTANCE/DRUG:
    node: drug
    definition: A medicine.
  /SUBSTANCE/FOOD:
    node: food
    definition: Something eaten or drunk.
