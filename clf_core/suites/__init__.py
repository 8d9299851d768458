"""Corpora that are used together: the catalog, downloads, splits, and their merged labels."""
