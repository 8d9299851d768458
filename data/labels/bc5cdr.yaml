# Model-written definitions.
version: 1
labels:
  Chemical:
    node: chemical_or_drug
    definition: A drug or other chemical that MeSH lists.
  Disease:
    node: medical_condition
    definition: A disease, sign, symptom or adverse effect that MeSH lists.
