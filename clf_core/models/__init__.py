"""A `Model` is an encoder and a head over a hierarchy. Start at `model`."""
