# Model-written: the one correction that notebook 10 makes to the suggested placements.
format: clf-decisions
version: 1
decisions:
- label: travel_notes:Food
  union: [recipes:DISH, recipes:INGREDIENT]
  reason: The travel notes mark ingredients and dishes alike.
