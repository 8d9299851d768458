# Model-written definitions.
version: 1
labels:
  Drug:
    node: drug
    definition: A medicine that a patient writes about.
  ADR:
    node: adverse_reaction
    definition: A reaction that the patient puts down to the drug.
  Disease:
    node: disease
    definition: The illness for which the drug is taken.
  Symptom:
    node: symptom
    definition: A sign of that illness.
