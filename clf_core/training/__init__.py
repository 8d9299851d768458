"""Examples with their candidate weights, and `fit`, which trains any model on them."""
