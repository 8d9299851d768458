"""Jie et al.: training a tagger when only some of the entities are marked."""
