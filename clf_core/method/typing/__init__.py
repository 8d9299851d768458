"""Abhishek et al., section 4: the systems, how they choose an answer, and how it is scored."""
