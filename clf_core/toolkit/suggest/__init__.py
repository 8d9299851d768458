"""Kept so that older programs find `suggestion.place_automatically`. The code is in `placing`."""
