"""YAML read as plain lists, dictionaries and strings, with the line of every fault.

Every scalar stays a string, so a label named NO, null or 1.10 keeps its name.
"""

from collections.abc import Sequence
from pathlib import Path
from typing import Any

import yaml
from yaml import MappingNode, Node, ScalarNode, SequenceNode

from clf_core.support import limits
from clf_core.support.decoding import decode, likeliest_encoding
from clf_core.support.errors import InputError

_PARSER = getattr(yaml, "CBaseLoader", yaml.BaseLoader)
_TOO_DEEP = f"nests deeper than {limits.MAX_YAML_DEPTH} levels. Flatten it."


def load_yaml(path: Path) -> Any:
    """The file's content, or None if it has none. A key without a value holds ""."""
    root = _root(path)
    return root and yaml.constructor.BaseConstructor().construct_document(root)


def line_of(path: Path, keys: Sequence[str | int]) -> int | None:
    """The line that `keys` lead to, or that of the nearest enclosing entry that is there."""
    node, line = _root(path), None
    for key in keys:  # pydantic puts the names of union members among them; those are passed over
        if isinstance(node, MappingNode):
            entries = ((_line(name), value) for name, value in node.value if name.value == key)
            line, node = next(entries, (line, node))
        elif isinstance(node, SequenceNode) and key in range(len(node.value)):
            node = node.value[key]
            line = _line(node)
    return line


def _root(path: Path) -> Node | None:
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
        composer = _Composer(path, text)
        documents = (composer.get_node() for _ in iter(composer.check_node, False))
        filled = (document for document in documents if document and document.value != "")
        root, second = next(filled, None), next(filled, None)
    except yaml.MarkedYAMLError as error:
        problem = (
            f"is not valid YAML: {error.problem}. Indent with spaces, "
            "and put quotes around text that holds ': ' or starts with a symbol."
        )
        line = error.problem_mark.line + 1 if error.problem_mark else None
        raise InputError(path, line, _TOO_DEEP if "nesting depth" in problem else problem) from None
    except yaml.YAMLError as error:
        cause = str(error).partition("\n")[0]
        raise InputError(path, None, f"is not valid YAML: {cause}. Remove it.") from None
    if second:
        raise InputError(path, _line(second), "a second document starts. Remove the '---'.")
    return root


class _Composer(yaml.composer.Composer, yaml.resolver.BaseResolver):
    """PyYAML's composer, with limits. Its C twin takes none, and overflows its stack."""

    def __init__(self, path: Path, text: str) -> None:
        super().__init__()
        yaml.resolver.BaseResolver.__init__(self)
        parser = _PARSER(text)
        self.check_event, self.peek_event = parser.check_event, parser.peek_event
        self.get_event = parser.get_event
        self.path, self.depth, self.size = path, 0, 0
        self.extents: dict[Node, tuple[int, int]] = {}  # size and height, aliases expanded

    def compose_node(self, parent: Node | None, index: Any) -> Any:
        event, before = self.peek_event(), self.size
        is_alias = isinstance(event, yaml.AliasEvent)
        if is_alias and event.anchor not in self.anchors:
            raise self._fault(event, f"*{event.anchor} names no finished anchor. Define it above.")
        size, height = self.extents[self.anchors[event.anchor]] if is_alias else (1, 0)
        self.size += size
        if self.size > limits.MAX_YAML_NODES:
            problem = f"holds more than {limits.MAX_YAML_NODES:,} values once aliases are expanded."
            raise self._fault(event, f"{problem} Use fewer aliases, or split the file.")
        if self.depth + height > limits.MAX_YAML_DEPTH:
            raise self._fault(event, _TOO_DEEP)
        if is_alias:
            return super().compose_node(parent, index)
        # Named only once finished: so no node holds itself, and a name may be used again.
        anchor, event.anchor = event.anchor, None
        self.depth += 1
        node: Any = super().compose_node(parent, index)
        self.depth -= 1
        members = node.value if isinstance(node, SequenceNode) else []
        if isinstance(node, MappingNode):
            members = [value for _, value in node.value]
            node.value = self._merged(node)
        height = max((self.extents[member][1] + 1 for member in members), default=0)
        self.extents[node] = self.size - before, height
        if anchor:
            self.anchors[anchor] = node
        return node

    def _merged(self, mapping: MappingNode) -> list[tuple[Node, Node]]:
        """PyYAML lets a repeated key pass, and merges only where it also guesses types."""
        own: dict[str, tuple[Node, Node]] = {}
        bases: list[Node] = []
        for key, value in mapping.value:
            if not isinstance(key, ScalarNode):
                raise self._fault(key, "a key must be text. Put quotes around it.")
            if key.value in own:
                problem = f"the key {key.value!r} is also on line {_line(own[key.value][0])}."
                raise self._fault(key, f"{problem} Keep one of them.")
            if key.value != "<<":
                own[key.value] = key, value
                continue
            named = value.value if isinstance(value, SequenceNode) else [value]
            if not all(isinstance(base, MappingNode) for base in named):
                raise self._fault(key, "'<<' merges mappings only. Give it an alias of one.")
            bases += named
        inherited = {entry[0].value: entry for base in reversed(bases) for entry in base.value}
        return list((inherited | own).values())

    def _fault(self, at: Any, problem: str) -> InputError:
        return InputError(self.path, _line(at), problem)


def _line(node_or_event: Any) -> int:
    return int(node_or_event.start_mark.line) + 1
