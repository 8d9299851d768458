"""One reader a format, and the parts that they share. `clf_core.corpus.reading` is the way in."""
