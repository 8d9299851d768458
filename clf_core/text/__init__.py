"""Raw text: documents, their words, and how they are cut into sentences."""
