"""YAML read as plain lists, dictionaries and strings, with the line of every fault.

Every scalar stays a string, so a label named NO, null or 1.10 keeps its name.
"""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

import yaml

from clf_core.support import limits
from clf_core.support.decoding import decode, likeliest_encoding
from clf_core.support.errors import InputError

_LOADER = getattr(yaml, "CSafeLoader", yaml.SafeLoader)


@dataclass(slots=True)
class _Node:
    value: Any
    line: int
    size: int = 1
    depth: int = 0
    # For each key or index: the line that it stands on, and what it holds.
    children: dict[str | int, tuple[int, "_Node"]] = field(default_factory=dict)


def load_yaml(path: Path) -> Any:
    """The file's content, or None if it has none. A key without a value holds ""."""
    root = _parse(path)
    return None if root is None else root.value


def line_of(path: Path, keys: Sequence[str | int]) -> int | None:
    """The line that `keys` lead to, or that of the nearest enclosing entry that is there."""
    node, line = _parse(path), None
    for key in keys:
        # pydantic puts the names of union members among the keys; those are passed over.
        if node is not None and key in node.children:
            line, node = node.children[key]
    return line


def _parse(path: Path) -> _Node | None:
    try:
        with path.open("rb") as stream:
            content = stream.read(limits.MAX_YAML_BYTES + 1)
    except OSError as error:
        raise InputError(path, None, f"cannot be read: {error.strerror}. Check the path.") from None
    if len(content) > limits.MAX_YAML_BYTES:
        raise InputError(
            path, None, f"is over the limit of {limits.MAX_YAML_BYTES:,} bytes. Split it."
        )
    text = "".join(decode([content], likeliest_encoding(content), path))
    try:
        return _TreeBuilder(path, yaml.parse(text, Loader=_LOADER)).root()
    except yaml.MarkedYAMLError as error:
        line = error.problem_mark.line + 1 if error.problem_mark else None
        if "nesting depth" in str(error.problem):
            raise _too_deep(path, line) from None
        raise InputError(
            path,
            line,
            f"is not valid YAML: {error.problem}. Indent with spaces, "
            "and put quotes around text that holds ': ' or starts with a symbol.",
        ) from None
    except yaml.YAMLError as error:
        cause = str(error).partition("\n")[0]
        raise InputError(path, None, f"is not valid YAML: {cause}. Remove it.") from None


class _TreeBuilder:
    """Works on parser events, because the C composer overflows its stack on deep nesting."""

    def __init__(self, path: Path, events: Iterator[Any]) -> None:
        self.path, self.events = path, events
        self.anchors: dict[str, _Node] = {}

    def root(self) -> _Node | None:
        root = None
        for event in self.events:
            if isinstance(event, yaml.DocumentStartEvent):
                document = self._node(next(self.events), 0)
                if document.value == "":
                    continue
                if root is not None:
                    raise InputError(
                        self.path, document.line, "a second document starts. Remove the '---'."
                    )
                root = document
        return root

    def _node(self, event: Any, depth: int) -> _Node:
        line = event.start_mark.line + 1
        if isinstance(event, yaml.AliasEvent):
            if event.anchor not in self.anchors:
                raise InputError(
                    self.path, line, f"*{event.anchor} names no finished anchor. Define it above."
                )
            node = self.anchors[event.anchor]
            self._check_depth(depth + node.depth, line)
            return node
        self._check_depth(depth, line)
        if isinstance(event, yaml.ScalarEvent):
            node = _Node(event.value, line)
        elif isinstance(event, yaml.SequenceStartEvent):
            node = self._sequence(line, depth)
        else:
            node = self._mapping(line, depth)
        if event.anchor:
            self.anchors[event.anchor] = node
        return node

    def _sequence(self, line: int, depth: int) -> _Node:
        node = _Node([], line)
        for item in self._members(node, depth):
            node.children[len(node.value)] = (item.line, item)
            node.value.append(item.value)
        return node

    def _mapping(self, line: int, depth: int) -> _Node:
        node = _Node({}, line)
        inherited: dict[str | int, tuple[int, _Node]] = {}
        members = self._members(node, depth)
        for key, item in zip(members, members, strict=True):
            if not isinstance(key.value, str):
                raise InputError(self.path, key.line, "a key must be text. Put quotes around it.")
            if key.value == "<<":
                inherited = self._merged(item, key.line) | inherited
            elif key.value in node.children:
                raise InputError(
                    self.path,
                    key.line,
                    f"the key {key.value!r} is also on line {node.children[key.value][0]}. "
                    "Keep one of them.",
                )
            else:
                node.children[key.value] = (key.line, item)
        node.children = inherited | node.children
        node.value = {key: item.value for key, (_, item) in node.children.items()}
        return node

    def _merged(self, item: _Node, line: int) -> dict[str | int, tuple[int, _Node]]:
        bases = [b for _, b in item.children.values()] if isinstance(item.value, list) else [item]
        if not all(isinstance(base.value, dict) for base in bases):
            raise InputError(self.path, line, "'<<' merges mappings only. Give it an alias of one.")
        return {key: child for base in reversed(bases) for key, child in base.children.items()}

    def _members(self, parent: _Node, depth: int) -> Iterator[_Node]:
        while not isinstance(event := next(self.events), yaml.CollectionEndEvent):
            member = self._node(event, depth + 1)
            parent.size += member.size
            parent.depth = max(parent.depth, member.depth + 1)
            if parent.size > limits.MAX_YAML_NODES:
                raise InputError(
                    self.path,
                    event.start_mark.line + 1,
                    f"holds more than {limits.MAX_YAML_NODES:,} values once aliases are "
                    "expanded. Use fewer aliases, or split the file.",
                )
            yield member

    def _check_depth(self, depth: int, line: int) -> None:
        if depth > limits.MAX_YAML_DEPTH:
            raise _too_deep(self.path, line)


def _too_deep(path: Path, line: int | None) -> InputError:
    return InputError(path, line, f"nests deeper than {limits.MAX_YAML_DEPTH} levels. Flatten it.")
