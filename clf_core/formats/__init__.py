"""One reader a format, and the parts that they share. `clf_core.formats.reading` is the way in."""
