"""Small suites written into a test's folder."""

import json

import yaml

from clf_core import Document, Hierarchy, Label, Mention
from clf_core.method.text.part import Part
from clf_core.method.text.sentence import as_written, in_words
from clf_core.toolkit.predicting.models import marked

CITIES = ["oslo", "lima", "porto", "turin"]
DRUGS = ["aspirin", "codeine", "insulin", "heparin"]


def record(text, **mentions):
    spans = [
        {"start": text.index(word), "end": text.index(word) + len(word), "labels": [label]}
        for label, word in mentions.items()
    ]
    return {"text": text, "spans": sorted(spans, key=lambda span: span["start"])}


def write_records(path, records):
    path.write_text("".join(json.dumps(record) + "\n" for record in records), encoding="utf-8")
    return path.name


def write_suite(folder, corpora, decisions=None):
    described = {"corpora": corpora}
    if decisions is not None:
        described["decisions"] = "decisions.yaml"
        (folder / "decisions.yaml").write_text(yaml.safe_dump({"decisions": decisions}))
    (folder / "suite.yaml").write_text(yaml.safe_dump(described, sort_keys=False))
    return str(folder / "suite.yaml")


def two_corpora(folder):
    """`fine` marks cities and drugs, `coarse` only places. Any model can learn them."""
    fine = [
        record(f"{n} took {DRUGS[n % 4]} in {CITIES[n % 4]}", drug=DRUGS[n % 4], city=CITIES[n % 4])
        for n in range(40)
    ]
    coarse = [record(f"day {n} in {CITIES[n % 4]}", place=CITIES[n % 4]) for n in range(40)]
    return write_suite(
        folder,
        {
            "fine": {"path": write_records(folder / "fine.jsonl", fine)},
            "coarse": {"path": write_records(folder / "coarse.jsonl", coarse)},
        },
        [{"label": "coarse:place", "contains": "fine:city"}],
    )


def small_tree():
    """place (city, country) and drug. `news` says only LOC, and `medical` only drug."""
    atlas = [Label("atlas", name) for name in ("/place", "/place/city", "/place/country")]
    tree = Hierarchy.from_paths(atlas)
    drug = Label("medical", "drug")
    tree.map(drug, [tree.add_node(drug, "entity")])
    tree.map(Label("news", "LOC"), ["place"])
    return tree


def part_of(corpus, records, covers=None):
    documents = [
        Document(
            r["text"], tuple(Mention(s["start"], s["end"], (*s["labels"],)) for s in r["spans"])
        )
        for r in records
    ]
    return Part(corpus, tuple(map(in_words, documents)), (covers,))


def sentence(text, *mentions):
    """As a typer reads it."""
    return as_written(marked(text, *mentions))
