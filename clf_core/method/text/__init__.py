"""What a model is given: sentences with their marked spans, in the parts of a corpus."""

from clf_core.method.text.part import Part
from clf_core.method.text.sentence import Sentence, Span, in_words

__all__ = ["Part", "Sentence", "Span", "in_words"]
