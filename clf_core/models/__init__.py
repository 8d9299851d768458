"""Encoders, heads and losses, and the models made of them."""
