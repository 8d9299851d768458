format: clf-decisions
version: 1
decisions:
- label: coarse:place
  contains: fine:city
  reason: A city is a place.
  by: model
