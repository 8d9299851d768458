"""The systems that are compared (sections 3.2 and 4.3). Each is a function that returns a plan.

They get the same corpora, encoder and schedule, and differ in this:

    system      outputs                 a mention's weights         loss
    silo        one corpus's labels     1 for its labels            cross-entropy
    multi-head  every corpus's labels   the same, in its own head   cross-entropy in that head
    unified     the hierarchy's nodes   1 for each candidate        the paper's, or the marginal
    router      the corpora             1 for its corpus            cross-entropy

The cross-entropy is over a softmax, or over a sigmoid for each label if the corpus gives a mention
several. All are scored on the pooled test sets by `best_effort`: the silos and the multi-head under
each of the `schemes`, and the unified model by its likeliest node.

Each keeps the epoch with its best dev score. The router and the marginal loss are ours. So are
these aids, which `Shared` can turn off: corpus balance and mention replacement for the systems that
see several corpora, and a penalty on fine types for the unified model under either loss.
"""

import math
import random
from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass, replace
from functools import partial
from itertools import permutations
from statistics import fmean, harmonic_mean

import numpy as np
import torch
from torch import Tensor

from clf_core.method.hierarchy.candidates import Candidates, Floats, ancestor_matrix
from clf_core.method.hierarchy.tree import ROOT, Hierarchy, Label
from clf_core.method.model.encoders import Encoder
from clf_core.method.model.heads import Example
from clf_core.method.model.losses import OTHER_HEAD, marginal_loss, own_head_loss, paper_loss
from clf_core.method.model.model import Model
from clf_core.method.text.part import Part
from clf_core.method.text.sentence import Sentence, Span
from clf_core.method.training.examples import Weigh, node_weights, typing_examples
from clf_core.method.training.fitting import Loss
from clf_core.method.training.parent_prior import with_parent_prior
from clf_core.method.training.plan import Dev, Plan
from clf_core.method.training.schedule import Schedule
from clf_core.method.typing.best_effort import (
    Gold,
    best_effort,
    fine_precision,
    fine_recall,
    node_answers,
)
from clf_core.method.typing.schemes import heads


@dataclass(frozen=True, repr=False)
class Shared:
    """What every system is given. `train`, `dev` and `multi_label` are by corpus."""

    candidates: Candidates
    train: Mapping[str, Part]
    dev: Mapping[str, Part]
    multi_label: Mapping[str, bool]  # whether a mention may have several labels
    model: Callable[[Hierarchy, Sequence[Part], float], Callable[[], Model]]  # outputs, data, beta
    schedule: Callable[[Sequence[Part], int], Schedule]  # for the data and the number of outputs
    calibrate: Callable[..., None]  # a trained model's scores, given `candidates` and `dev`
    corpus_balance: float  # at 0 all mentions weigh the same, and at 1 all corpora
    moved_share: float  # mention replacement adds this share of mentions: see `moved_mentions`
    moved_seed: int
    parent_prior: float  # see `with_parent_prior`


def silo(shared: Shared, corpus: str) -> Plan:
    """Section 4.3: a classifier of one corpus's labels. It is a multi-head with one head."""
    return multi_head(shared, [corpus], f"silo {corpus}")


def multi_head(shared: Shared, corpora: Sequence[str], name: str = "multi-head") -> Plan:
    """Section 4.3: one encoder and hidden layer, with a head for each corpus."""
    candidates, multi_label = shared.candidates, {c: shared.multi_label[c] for c in corpora}
    labels = [label for corpus in corpora for label in candidates.hierarchy.labels_of(corpus)]
    outputs = _flat(labels)
    weigh = _label_weights(candidates, multi_label, labels)
    loss = partial(own_head_loss, multi_label=torch.tensor([multi_label[x.corpus] for x in labels]))
    score = partial(_idealistic_f1, candidates, multi_label)
    return _plan(shared, name, corpora, outputs, weigh, loss, score)


def unified(
    shared: Shared, corpora: Sequence[str], name: str, loss: Loss | None, beta: float
) -> Plan:
    """Section 3.2: one softmax over the hierarchy's nodes, whichever corpus a mention is from.

    Without a `loss`, it has the paper's (section 3.2.3), which alone uses `beta`.
    """
    candidates, beta = shared.candidates, 0.0 if loss else beta
    outputs = candidates.hierarchy
    weigh = node_weights(candidates)
    loss = loss or partial(paper_loss, ancestors=torch.tensor(ancestor_matrix(outputs)), beta=beta)
    score = partial(_coarse_and_fine_f1, candidates)
    plan = _plan(shared, name, corpora, outputs, weigh, loss, score, beta)
    dev = [shared.dev[corpus] for corpus in corpora]
    return replace(plan, calibrate=partial(shared.calibrate, candidates=candidates, dev=dev))


def router(shared: Shared, corpora: Sequence[str]) -> Plan:
    """Ours: it guesses which corpus a mention is from, so that that corpus's silo can answer."""

    def weigh(corpus: str, _: tuple[str, ...]) -> Floats:
        return np.array([name == corpus for name in corpora], dtype=np.float32)

    def accuracy(model: Model, dev: Dev) -> float:
        source = [corpora.index(part.corpus) for part, _ in dev for _ in part.labels]
        return float(np.mean(_scores(model, dev).argmax(1).numpy() == source))

    outputs = _flat(Label("router", name) for name in corpora)
    return _plan(shared, "router", corpora, outputs, weigh, marginal_loss, accuracy)


def _plan(
    shared: Shared,
    name: str,
    corpora: Sequence[str],
    outputs: Hierarchy,
    weigh: Weigh,
    loss: Loss,
    score: Callable[[Model, Dev], float],
    beta: float = 0.0,
) -> Plan:
    """Section 4.4: train on the corpora's training splits, and choose the epoch on their dev."""
    train, moves = [shared.train[corpus] for corpus in corpora], _moves(shared, corpora)
    balance = shared.corpus_balance if len(corpora) > 1 else 0.0
    prior = shared.parent_prior if outputs is shared.candidates.hierarchy else 0.0

    def examples(encoder: Encoder) -> list[Example]:
        own = typing_examples(encoder, train, weigh, balance)
        own += typing_examples(encoder, [move() for move in moves], weigh)
        return with_parent_prior(own, outputs, prior) if prior else own

    # Where no corpus has a dev mention, the epoch is chosen on the training set.
    dev = [shared.dev[corpus] for corpus in corpora if len(shared.dev[corpus])] or train
    model, schedule = shared.model(outputs, train, beta), shared.schedule(train, len(outputs))
    return Plan(name, model, examples, loss, schedule, dev=dev, score=score)


def _label_weights(
    candidates: Candidates, multi_label: Mapping[str, bool], labels: Sequence[Label]
) -> Weigh:
    def weigh(corpus: str, given: tuple[str, ...]) -> Floats:
        gold = given if multi_label[corpus] else candidates.most_specific(corpus, given)
        row = [x.name in gold if x.corpus == corpus else OTHER_HEAD for x in labels]
        return np.array(row, dtype=np.float32)

    return weigh


def _idealistic_f1(
    candidates: Candidates, multi_label: Mapping[str, bool], model: Model, dev: Dev
) -> float:
    right = []
    for part, inputs in dev:
        head = heads(candidates, multi_label, model.scores(part.sentences, inputs))[part.corpus]
        right += best_effort(head.answers(candidates), Gold(candidates, [part])).tolist()
    return sum(right) / len(right)


def _coarse_and_fine_f1(candidates: Candidates, model: Model, dev: Dev) -> float:
    """Ours: best-effort F1 cannot see a wrong fine type, so it makes only half of the score.

    The other half is F1 on the probe. Recall alone would pick an early epoch, in which the model
    gives fine types too freely. Without a probe, it is the accuracy averaged over the labels.
    """
    gold = Gold(candidates, [part for part, _ in dev])
    answers = node_answers(candidates, model.probabilities(_scores(model, dev)))
    right = best_effort(answers, gold)
    if recalls := list(fine_recall(answers, gold).values()):
        fine = harmonic_mean([fmean(recalls), float(np.nan_to_num(fine_precision(answers, gold)))])
    else:
        fine = fmean(right[gold.annotation == each].mean() for each in np.unique(gold.annotation))
    return float(right.mean() + fine) / 2


def _moves(shared: Shared, corpora: Sequence[str]) -> list[Callable[[], Part]]:
    """For each pair of corpora, some mentions of the one in sentences of the other.

    Without these, a model guesses the type from the sentence's domain, and ignores the name.
    """
    train, seeds = shared.train, {c: shared.moved_seed + n for n, c in enumerate(shared.train)}
    pairs = max(math.perm(len(train), 2), 1)
    count = round(shared.moved_share * sum(map(len, train.values())) / pairs)
    return [
        partial(moved_mentions, train[corpus], [train[host]], count, seeds[host])
        for corpus, host in permutations(corpora, 2)
    ]


def moved_mentions(part: Part, hosts: Sequence[Part], most: int, seed: int) -> Part:
    """Ours: up to `most` mentions, each in the place of one in another corpus's sentence.

    This is mention replacement. Only the name is then left to go by, and the sentence misleads.
    """
    draw = random.Random(seed)
    others = [host.sentences for host in hosts if host.corpus != part.corpus and len(host)]

    def moved(sentence: Sentence, span: Span) -> Sentence:
        host, name = draw.choice(draw.choice(others)), sentence.words[span.start : span.end]
        start, end, _ = draw.choice(host.spans)
        words = [*host.words[:start], *name, *host.words[end:]]
        return Sentence.of(words, [Span(start, start + len(name), span.labels)])

    chosen = draw.sample(part.mentions, min(most, len(part))) if others else []
    return Part(part.corpus, tuple(moved(*mention) for mention in chosen))


def _scores(model: Model, dev: Dev) -> Tensor:
    return torch.cat([model.scores(part.sentences, inputs) for part, inputs in dev])


def _flat(labels: Iterable[Label]) -> Hierarchy:
    """A baseline's outputs: each label is a node of its own, with none above or below it."""
    flat = Hierarchy()
    for label in labels:
        flat.map(label, [flat.add_node(label, ROOT)])
    return flat
