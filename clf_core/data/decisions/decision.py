"""Recorded answers about label spaces, and the file that keeps them."""

from collections.abc import Iterable, Sequence
from pathlib import Path
from typing import Annotated, Literal, Self

import yaml
from pydantic import AfterValidator, BeforeValidator, model_validator

from clf_core.method.hierarchy.tree import ROOT, Hierarchy, Label, Relation, label_key
from clf_core.support.errors import ClfError, InputError
from clf_core.support.limits import MAX_LABELS
from clf_core.support.storage import write_text
from clf_core.support.versioned import Schema, listed, read_yaml_as
from clf_core.support.yaml_files import line_of

WORDING = {
    "equal": "equals",
    "inside": "is inside",
    "contains": "contains",
    "overlaps": "overlaps",
    "disjoint": "is disjoint from",
    "union": "is the union of",
    "exceeds": "is more than the union of",
}
_MOST_NAMED = 12
NODES = "node"  # in a key, where a corpus's name would stand


def _check_key(key: str) -> str:
    if not all(key.partition(":")):
        raise ValueError(f"write the label as corpus:label, not as {key!r}")
    return key


Key = Annotated[str, AfterValidator(_check_key)]


Keys = Annotated[tuple[Key, ...], BeforeValidator(listed)]


class Decision(Schema):
    """One answer about `label`.

    A placement (the default) is the whole truth: the label is disjoint from every label named
    earlier in the file, unless something stated implies otherwise. So one that states nothing puts
    the label at the top. A `partial` decision says only what it states.
    """

    label: Key
    equal: Keys = ()
    inside: Keys = ()
    contains: Keys = ()
    overlaps: Keys = ()
    disjoint: Keys = ()
    union: Keys = ()
    exceeds: Keys = ()
    partial: bool = False
    reason: str = ""
    by: str = ""

    @model_validator(mode="after")
    def _is_about_other_labels(self) -> Self:
        if self.label in self.others:
            raise ValueError(f"{self.label} is compared with itself")
        if len(set(self.union)) == 1:
            raise ValueError("a union needs two labels or more; for one, use equal")
        return self

    @classmethod
    def pair(cls, label: str, relation: Relation, other: str, **remarks: str) -> Self:
        """The answer to one question about two labels."""
        return cls.model_validate(
            {"label": label, relation.value: other, "partial": True, **remarks}
        )

    @property
    def others(self) -> list[str]:
        return [key for claim in WORDING for key in getattr(self, claim)]

    @property
    def is_blank(self) -> bool:
        """It only names its label, which the builder then asks about afresh."""
        return self.partial and not self.others

    def names(self, key: str) -> bool:
        return key == self.label or key in self.others

    def __str__(self) -> str:
        claims = [
            f"{words} {', '.join(keys)}"
            for claim, words in WORDING.items()
            if (keys := getattr(self, claim))
        ]
        nothing = "is to be asked about" if self.partial else "stands alone at the top"
        return f"{self.label} {' and '.join(claims) or nothing}"


class _DecisionsFile(Schema):
    format: Literal["clf-decisions"] = "clf-decisions"
    version: int = 1
    decisions: Annotated[tuple[Decision, ...], BeforeValidator(lambda value: value or ())] = ()


def load_decisions(path: str | Path) -> list[Decision]:
    decisions = list(read_yaml_as(_DecisionsFile, Path(path)).decisions)
    count = len(named_in(decisions))
    if count > MAX_LABELS:
        raise InputError(path, None, f"{count:,} labels are past the limit of {MAX_LABELS:,}")
    return decisions


def save_decisions(path: str | Path, decisions: Iterable[Decision]) -> None:
    entries = [
        {
            field: value[0] if isinstance(value, list) and len(value) == 1 else value
            for field, value in decision.model_dump(mode="json", exclude_defaults=True).items()
        }
        for decision in decisions
    ]
    content = {**_DecisionsFile().model_dump(), "decisions": entries}
    text = yaml.dump(
        content, Dumper=yaml.CSafeDumper, sort_keys=False, allow_unicode=True, width=100
    )
    write_text(Path(path), text)


def named_in(decisions: Iterable[Decision]) -> list[str]:
    return list(dict.fromkeys(key for d in decisions for key in (d.label, *d.others)))


def line_naming(path: Path, decisions: Sequence[Decision], key: str) -> int | None:
    """Where the file that holds these decisions first names a label."""
    number, decision = next((n, d) for n, d in enumerate(decisions) if d.names(key))
    for claim in WORDING:
        if key in (keys := getattr(decision, claim)):
            return line_of(path, ["decisions", number, claim, keys.index(key)])
    return line_of(path, ["decisions", number, "label"])


def layered(base: Sequence[Decision], own: Sequence[Decision]) -> list[Decision]:
    """`own` after `base`, less what `base` decides about the labels that `own` decides."""
    decided = {decision.label for decision in own}
    return [*(decision for decision in base if decision.label not in decided), *own]


def own_hierarchy_decisions(labels: Sequence[Label]) -> list[Decision]:
    """One corpus's labels as it arranges them: nested by their paths, and otherwise disjoint."""
    tree = Hierarchy.from_paths(labels)
    return [
        Decision(
            label=tree.label_of(node).key,
            inside=() if (parent := tree.parent(node)) == ROOT else (tree.label_of(parent).key,),
            reason="The first corpus's own labels start the hierarchy.",
        )
        for node in tree.nodes
    ]


def undecided(labels: Sequence[Label], decisions: Sequence[Decision]) -> list[Label]:
    named = set(named_in(decisions))
    return [label for label in labels if label.key not in named]


def require_decided(
    labels: Sequence[Label], decisions: Sequence[Decision], file: Path | None
) -> None:
    if missing := [label.key for label in undecided(labels, decisions)]:
        more = f" and {len(missing) - _MOST_NAMED} more" if len(missing) > _MOST_NAMED else ""
        where = f" Your decisions were looked for in {file}." if file else ""
        raise ClfError(
            f"unmapped, since no decision places them: {', '.join(missing[:_MOST_NAMED])}{more}. "
            "Place them with the builder (notebook 02), drop or rename them in the suite's file, "
            f"or set auto_place to true.{where}"
        )


def node_key(node: str) -> str:
    return label_key(NODES, node)


def node_labels(tree: Hierarchy) -> list[Label]:
    return [Label(NODES, node, tree.label_of(node).definition, node) for node in tree.nodes]


def decisions_of(tree: Hierarchy) -> list[Decision]:
    """They say how every node and every label of `tree` lies to every other."""
    decisions = []
    for node in tree.nodes:
        parent, space = tree.parent(node), tree.mapping[tree.label_of(node).key]
        inside = () if parent == ROOT else (node_key(parent),)
        elsewhere = tuple(node_key(top) for top in space if top != node)
        decisions.append(Decision(label=node_key(node), inside=inside, contains=elsewhere))
    return decisions + [standing_for(tree, key, key) for key in tree.labels]


def standing_for(tree: Hierarchy, known: str, label: str) -> Decision:
    """That `label` has the space of the tree's label `known`, said in nodes."""
    tops = tree.mapping[known]
    whole = [top for top in tops if set(tree.mapping[tree.label_of(top).key]) >= set(tops)]
    claim = {"equal": node_key(whole[0])} if whole else {"union": [*map(node_key, tops)]}
    return Decision.model_validate({"label": label, **claim})
