# Three model-written exports as one suite: clf run --suite data/examples/suite.yaml
version: 1
decisions: decisions.yaml
corpora:
  travel:
    path: travel_notes.json
    labels:
      City: A city, town or village.
      Country: A country.
      Landmark: A building, monument or natural sight that people visit.
      Food: Anything to eat, whether a dish or an ingredient.
  recipes:
    path: recipes.jsonl
    rename: {UTENSIL: TOOL}
    labels:
      INGREDIENT: A food that goes into a dish.
      DISH: A prepared food with a name.
      TOOL: A piece of kitchen equipment.
      PLACE: A country, region or city.
  market:
    path: market_reports.csv
    drop: [todo]
    labels:
      fruit: A kind of fruit.
      spice: A spice or dried herb.
      country: A country that grows or buys the goods.
