"""Teaching a tagger a user's own labels, and measuring it on their files."""
