"""A model's folder, in today's format and in those of earlier releases."""
