# Model-written. The first corpus, travel, starts the hierarchy and needs no decisions.
format: clf-decisions
version: 1
decisions:
- label: recipes:INGREDIENT
  inside: travel:Food
  reason: The travel notes mark ingredients and dishes alike.
- label: recipes:DISH
  inside: travel:Food
  reason: The travel notes mark ingredients and dishes alike.
- label: recipes:TOOL
  reason: No other corpus marks equipment.
- label: recipes:PLACE
  contains: [travel:City, travel:Country]
  reason: It also has regions, so it is more than their union.
- label: market:fruit
  inside: recipes:INGREDIENT
  reason: Recipes mark fruit as an ingredient.
- label: market:spice
  inside: recipes:INGREDIENT
  reason: Recipes mark spices as ingredients.
- label: market:country
  equal: travel:Country
  reason: Both mark countries.
