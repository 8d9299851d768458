"""Opens the model folders of formats 1 to 3, so that they answer as they did."""
