"""Annotated text: documents and mentions, and their words and sentences."""
