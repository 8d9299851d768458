"""One file a command. Each imports what it needs when called, so that all start quickly."""
