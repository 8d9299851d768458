# Model-written definitions.
version: 1
labels:
  SpecificDisease:
    node: medical_condition
    definition: One particular disease.
  DiseaseClass:
    node: medical_condition
    definition: A family of diseases.
  Modifier:
    node: medical_condition
    definition: A disease's name that qualifies another noun.
  CompositeMention:
    node: medical_condition
    definition: Several diseases in one phrase.
