"""How the shipped tagger is made. `tools.build_tagger` runs it."""
