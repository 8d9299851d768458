# Model-written definitions.
version: 1
labels:
  TIMEX2:
    node: time
    definition: A date, time or duration.
