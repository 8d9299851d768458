"""Answers to Algorithm 1 suggested by the data, their measurement, and an audit of decisions."""
