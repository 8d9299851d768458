"""The shipped tagger's tree: its own types, and the corpora's labels merged into them."""

from collections.abc import Iterable
from pathlib import Path

from clf_core import Hierarchy, Label, RecordedExpert, load_decisions, merge
from clf_core.data.decisions.decision import own_hierarchy_decisions
from clf_core.support.yaml_files import load_yaml

TYPES = "type"  # in a key, where a corpus's name would stand
_HERE = Path(__file__).parent
_FOUND_BY_RULES = [Label("rules", name) for name in ("email", "url", "phone", "date")]


def shipped_hierarchy(labels: Iterable[Label]) -> tuple[Hierarchy, dict[str, str]]:
    """And, by key, the label that each one's mentions teach: itself, or the type that holds it."""
    types = [Label(TYPES, *entry) for entry in load_yaml(_HERE / "types.yaml").items()]
    decisions = load_decisions(_HERE / "decisions.yaml")
    taught = {each.label: each.inside[0] if each.inside else each.label for each in decisions}
    placed = [label for label in (*labels, *_FOUND_BY_RULES) if taught.get(label.key) == label.key]
    same = [each for each in decisions if not each.inside]
    expert = RecordedExpert([*own_hierarchy_decisions(types), *same])
    return merge(placed, expert, Hierarchy.from_paths(types)), taught
