"""Training a tagger on text in which only some of the entities are marked."""
