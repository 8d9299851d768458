"""Evaluation schemes and metrics."""
