"""The unified label hierarchy: Algorithm 1, and candidate sets. No torch here."""

from clf_core.method.hierarchy.candidates import RULES, Candidates, ancestor_matrix
from clf_core.method.hierarchy.merging import SetExpert, place

__all__ = ["RULES", "Candidates", "SetExpert", "ancestor_matrix", "place"]
