"""A run, and the comparisons that the notebooks tell."""
