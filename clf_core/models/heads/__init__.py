"""Heads turn an encoder's vectors into scores. `base` has the interface."""
