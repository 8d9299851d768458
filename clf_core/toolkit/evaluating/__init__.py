"""Scoring a tagger on labelled text, and showing its mistakes."""
