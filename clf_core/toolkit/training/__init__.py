"""From settings and users' files to plans: `clf train`, and the recipe of every model."""
