"""Placing labels in a hierarchy, by recorded decisions and by what the data suggests.

`placed_suite` is a suite with its decisions. Two engines suggest the decisions that are missing:
`suggester` compares the labels of several corpora, and `by_model` asks a trained model where a
label belongs in its own tree. `own_labels` chooses between the two for `clf train`, and
`suggestion` can accept suggestions with nobody to confirm them.
"""
