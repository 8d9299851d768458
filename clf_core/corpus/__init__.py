"""Annotated text: reading, writing, the catalog and suites. No torch here."""
