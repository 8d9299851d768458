"""Encoders turn sentences into vectors. `base` has the interface."""
