# Model-written definitions.
version: 1
labels:
  Chemical:
    node: chemical
    definition: A drug or other chemical.
  Disease:
    node: medical_condition
    definition: A disease, sign, symptom, injury or adverse effect.
