"""The unified label hierarchy: Algorithm 1, its experts, and candidate sets. No torch here."""
