"""Writers for other tools, one a format. Whatever a format cannot hold is noted."""
