"""The names of integer tags, from the description that Hugging Face saves with a data set."""


def class_names(info: object, column: str) -> list[str] | None:
    node = _entry(_entry(_entry(info, "info") or info, "features"), column)
    # A list of ClassLabel is written as [label], or as a Sequence or List whose feature it is.
    node = node[0] if isinstance(node, list) and node else _entry(node, "feature") or node
    names = _entry(node, "names")
    return [str(name) for name in names] if isinstance(names, list) else None


def _entry(node: object, key: str) -> object:
    if not isinstance(node, dict):
        return None
    return next((value for name, value in node.items() if name.lower() == key.lower()), None)
