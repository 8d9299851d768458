"""Whether fine types are invented or lost, where the true fine type of every mention is known.

A corpus is cut in two. The broad part has only coarse labels, and the narrow part marks only some
of the fine types. Few-NERD is cut in halves. Of OntoNotes, the narrow part is Wall Street Journal
text, and the broad part all else: other news, broadcasts, magazines, the web and telephone calls.
"""

from collections import Counter, defaultdict
from collections.abc import Mapping, Sequence
from dataclasses import replace
from functools import cache
from typing import Any

import numpy as np

from clf_core import Hierarchy, Label, Run
from clf_core.data.suites.split_corpus import Split
from clf_core.method.hierarchy.candidates import Candidates
from clf_core.method.hierarchy.tree import ROOT
from clf_core.method.model.losses import marginal_loss
from clf_core.method.text.part import Part
from clf_core.method.text.sentence import Sentence
from clf_core.method.training.examples import node_weights, typing_examples
from clf_core.method.training.fitting import fit
from clf_core.method.training.parent_prior import with_parent_prior
from clf_core.method.typing.best_effort import Gold, fine_precision, fine_recall, node_answers
from clf_core.toolkit.training.recipe import Recipe

ONTONOTES = {  # the narrow part marks the first group of each
    "agent": ("ORG", "PERSON NORP"),
    "place": ("GPE", "LOC FAC"),
    "when": ("DATE", "TIME"),
    "number": ("MONEY PERCENT", "CARDINAL ORDINAL QUANTITY"),
    "thing": ("WORK_OF_ART", "PRODUCT EVENT LAW LANGUAGE"),
}
FINE_TYPES_A_LABEL = 2  # of Few-NERD: the commonest
CASES = [
    {"corpus": corpus, "parent_prior": prior, "seed": seed}
    for seed in range(3)
    for corpus in ("fewnerd", "ontonotes5")
    for prior in (0.0, 0.65)
]


def measure(corpus: str, parent_prior: float, seed: int, split: Split = "test") -> dict[str, Any]:
    """A frozen typer, on the `paper` suite's sentences of the corpus."""
    run, whole = _run(), _run().part(corpus)
    coarse, marked = _labels(corpus, whole)
    tree = Hierarchy()
    for name in dict.fromkeys(coarse.values()):
        tree.map(label := Label("broad", name), [tree.add_node(label, ROOT)])
    for name in marked:
        tree.map(label := Label("narrow", name), [tree.add_node(label, coarse[name])])
    candidates, recipe = Candidates(tree), Recipe(run.changed(seed=seed).settings, "typer")
    model = recipe.model(tree, [whole])()
    weigh, examples = cache(node_weights(candidates)), []
    # The whole part is encoded, as for the suite, so that the cache serves both.
    for example, is_narrow in zip(
        typing_examples(model.encoder, [whole], lambda *_: np.zeros(1)),
        _narrow(corpus, whole.sentences),
        strict=True,
    ):
        labels = [span.labels[0] for span in example.sentence.spans]
        kept = [n for n, label in enumerate(labels) if label in marked or not is_narrow]
        own = [
            ("narrow", (labels[n],)) if is_narrow else ("broad", (coarse[labels[n]],)) for n in kept
        ]
        sentence = replace(example.sentence, spans=tuple(example.sentence.spans[n] for n in kept))
        rows = [weigh(*each) for each in own]
        examples.append(example._replace(sentence=sentence, input=example.input[kept], marked=rows))
    examples = with_parent_prior(examples, tree, parent_prior)
    fit(model, examples, marginal_loss, recipe.schedule([whole], len(tree)))

    test = run.part(corpus, split)
    scores = model.scores(test.sentences, model.encoder.prepare(test.sentences, keep=True))
    fine = tuple(Label("narrow", label).node_name() for label, *_ in test.labels)
    spans = ([x._replace(labels=(coarse[x.labels[0]],)) for x in s.spans] for s in test.sentences)
    sentences = (replace(s, spans=tuple(own)) for s, own in zip(test.sentences, spans, strict=True))
    gold = Gold(candidates, [Part("broad", tuple(sentences), fine=fine)])
    answers = node_answers(candidates, model.probabilities(scores))
    recalls = list(fine_recall(answers, gold).values())
    return {"precision": 100 * fine_precision(answers, gold), "recall": 100 * np.mean(recalls)}


@cache
def _run() -> Run:
    return Run(suite="paper")


def _labels(corpus: str, train: Part) -> tuple[Mapping[str, str], list[str]]:
    """Each label's coarse one, and those that the narrow part marks."""
    if corpus == "ontonotes5":
        coarse = {x: name for name, groups in ONTONOTES.items() for x in " ".join(groups).split()}
        return coarse, [label for own, _ in ONTONOTES.values() for label in own.split()]
    coarse = {x.name: x.name.partition("_")[0] for x in _run().hierarchy.labels_of(corpus)}
    under = defaultdict(list)
    for (label, *_), _ in Counter(train.labels).most_common():
        if not label.endswith("other"):
            under[coarse[label]].append(label)
    return coarse, [label for labels in under.values() for label in labels[:FINE_TYPES_A_LABEL]]


def _narrow(corpus: str, sentences: Sequence[Sentence]) -> list[bool]:
    if corpus == "fewnerd":
        return [number % 2 == 1 for number in range(len(sentences))]
    journal = {s.text for s in _run().suite.corpora[corpus].train if s.group.startswith("nw/wsj")}
    return [sentence.text in journal for sentence in sentences]
