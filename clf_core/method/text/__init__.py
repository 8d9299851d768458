"""Annotated text: documents and mentions, and their words and sentences."""

from clf_core.method.text.part import Part
from clf_core.method.text.sentence import Sentence, Span, in_words

__all__ = ["Part", "Sentence", "Span", "in_words"]
