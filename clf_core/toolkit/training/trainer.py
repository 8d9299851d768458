"""`train_model`: the one recipe for teaching a tagger. docs/training.md has the measurements."""

import math
from collections.abc import Iterable, Sequence
from contextlib import nullcontext
from dataclasses import replace
from itertools import cycle, islice
from pathlib import Path
from typing import Any, NamedTuple

from clf_core.data.decisions.editing import write_decisions
from clf_core.data.formats.reading import read_corpus
from clf_core.data.suites.split_corpus import Split
from clf_core.data.suites.splits import hashes_of, sentence_hash, shuffled
from clf_core.fast.devices import resolve_device
from clf_core.fast.processes import launched
from clf_core.method.model.encoders import FineTunedEncoder
from clf_core.method.model.heads import Calibration, Example
from clf_core.method.model.losses import marginal_loss
from clf_core.method.model.model import Model
from clf_core.method.model.spans import longest_for
from clf_core.method.text.part import Part
from clf_core.method.training.examples import removed_examples
from clf_core.method.training.plan import Plan, train
from clf_core.support.errors import ClfError
from clf_core.support.locations import DATA
from clf_core.support.outputs import spare_name
from clf_core.support.progress import say
from clf_core.text.document import Corpus
from clf_core.text.splitter import Splitter
from clf_core.toolkit.evaluating.evaluate import evaluate
from clf_core.toolkit.evaluating.exact_match import Evaluation
from clf_core.toolkit.predicting.models import Tagger
from clf_core.toolkit.saving.folder import DECISIONS, reserved
from clf_core.toolkit.settings import Settings
from clf_core.toolkit.training.calibration import calibrate
from clf_core.toolkit.training.found_names import FOUND_NAMES, Findings
from clf_core.toolkit.training.partial_labels import Gaps
from clf_core.toolkit.training.recipe import Recipe
from clf_core.toolkit.training.setup import (
    Start,
    TrainingSetup,
    data_notes,
    placement_lines,
    with_encoder,
)
from clf_core.toolkit.training.transfer import Rehearsal, grown, with_swapped_mentions

_FEWEST_WORDS, _FEWEST_PASSES = 25_000, 4  # to train on
_WORDS_BY_ROOT = 1200  # times the root of the corpora's words: about 25 passes over 100 sentences
_MOST_COPIES, _WORDS_TO_COPY = 8, 30_000  # with swapped mentions
_REHEARSED = 0.3  # words of everyday text, for each of the user's
_MOST_TO_REHEARSE = 2400  # sentences, each of which is read twice
_MOST_REPEATS = 12  # of a sentence that is being forgotten
EVERYDAY = DATA / "everyday" / "train"
_LEARNING_RATE = 2e-3  # from a starting model. Higher learns a little more, and forgets more
_SMALLEST_BATCH, _LARGEST_BATCH, _ENOUGH_STEPS = 192, 768, 1000
_SECOND_STAGE = 0.3  # its length beside the first
_MENTIONS_TO_CALIBRATE = 300  # fewer do worse than the starting model's calibration
_FLOOR_WITHOUT_DEV = 0.4
_ESTIMATING = 0.4  # the length of the training that tells how much is unmarked
_BEFORE_THE_LAST_STAGE = (
    "This was measured before the last stage of training, which learnt these sentences too."
)
_UNRECORDED = "The starting model has no record of its training sentences, and may know these."


class TrainingResult(NamedTuple):
    """`scores` are on held-out sentences, for each corpus that has some.

    Where `model` went on to learn those, the score's `notes` say so.
    """

    model: Tagger
    scores: list[Evaluation]
    findings: Findings | None = None  # if it had lists or partly marked files


class Trainer:
    def __init__(self, setup: TrainingSetup, learn_held_out: bool = True) -> None:
        self.setup, self.settings, self.start = setup, setup.settings, setup.start
        self.recipe, self.corpora = Recipe(setup.settings, "tagger"), setup.suite.corpora
        self.train = [setup.sentences(n) for n, own in self.corpora.items() if not own.partial]
        self.whole = [*map(self._with_held_out, self.train)] if learn_held_out else self.train
        self.gaps = Gaps(setup)
        self.learnt = self.start.learnt if self.start else frozenset()
        self.dev = [self._new_in(setup.sentences(corpus, "dev")) for corpus in self.corpora]
        if self.start and not self.settings.reads_pretrained:
            raise ClfError("a starting model brings its own encoder. For another, start from none.")
        self.rehearsal = self._rehearsal(self.start) if self.start else None

    def run(self, out: Path | None = None) -> TrainingResult:
        """Train, score on dev, learn from the dev part too unless the user gave it, and save."""
        model = Tagger.of(self._new_model())
        patterns = self.setup.distant.matcher.patterns_to_keep
        earlier_patterns = self.start.patterns if self.start else []
        model.patterns = patterns + [each for each in earlier_patterns if each not in patterns]
        model.learnt = self.learnt
        open_parts = [*self.gaps.parts]
        if open_parts and "rho" not in self.settings.model_fields_set:
            self._estimate_gaps()
        for line in self.gaps.lines():
            say(line)
        self._fit(model, self.train, 1.0, "training")
        if self.gaps.leave_to_marks():
            self._fit(model, self.train, 1.0, "training on the marks")
        before = {}
        if learns_dev := self.whole != self.train:
            self._calibrate(model)
            before = self._scores(model, _BEFORE_THE_LAST_STAGE)
        forgotten = self.rehearsal.forgotten(model) if self.rehearsal else []
        if forgotten or learns_dev:
            self._fit(model, self.whole, _SECOND_STAGE, "finishing", forgotten)
        if not learns_dev:
            self._calibrate(model)
        after = self._scores(model)
        earlier = [name for name in self.setup.taught if name not in self.corpora]
        model.about = {
            "start": self.setup.start_name,
            "taught": [*earlier, *self.corpora],
            "seed": self.settings.seed,
            "training_sentences": {part.corpus: len(part.sentences) for part in self.whole}
            | {part.corpus or "raw text": len(part.sentences) for part in open_parts},
            "held_out_f1": {name: round(each.f1, 1) for name, each in after.items()},
            "f1_before_last_stage": {name: round(each.f1, 1) for name, each in before.items()},
        }
        findings = Findings(model, self.setup) if self.setup.open_texts else None
        if out:
            model.save(out)
            if findings:
                findings.save(spare_name(out / FOUND_NAMES, self.setup.inputs))
            write_decisions(out / DECISIONS, self.setup.new_decisions, self.setup.decisions_file)
        return TrainingResult(model, [*(before | after).values()], findings)

    def _calibrate(self, model: Model) -> None:
        if self.start and sum(map(len, self.dev)) < _MENTIONS_TO_CALIBRATE:
            model.calibration = self.start.calibration
        elif self.gaps.parts and sum(map(len, self._complete_dev)) < _MENTIONS_TO_CALIBRATE:
            model.calibration = Calibration(floor=_FLOOR_WITHOUT_DEV, backs_off=True)
        else:
            calibrate(model, self.setup.candidates, self.dev)

    def _new_in(self, part: Part) -> Part:
        new = (each for each in part.sentences if sentence_hash(each.text) not in self.learnt)
        return replace(part, sentences=tuple(new))

    @property
    def _complete_dev(self) -> list[Part]:
        return [part for part in self.dev if not part.typing_only]

    def _new_model(self, *, frozen: bool = False) -> Model:
        tree = self.setup.hierarchy
        if self.start is None:
            return self.recipe.model(tree, [*self.whole, *self.gaps.parts])()
        sentences = (
            s for part in (*self.train, *self.gaps.parts, *self.dev) for s in part.sentences
        )
        longest = longest_for(sentences, self.start.head.sizes["longest"])
        model = grown(self.start, tree, dropout=self.settings.dropout / 2, longest=longest)
        splitters = (part.splitter for part in (*self.train, *self.gaps.parts))
        model.splitter = Splitter.for_all([self.start.splitter, *splitters])
        tuned = self.settings.encoder == "finetuned" and not frozen
        return with_encoder(model, FineTunedEncoder) if tuned else model

    def _rehearsal(self, start: Model) -> Rehearsal:
        tree = self.setup.hierarchy

        def share(node: str, parent: str) -> float:
            label = tree.label_of(node)
            sightings = self.setup.sightings[label.corpus]
            return sightings.marked_as(label.name, start.hierarchy.subtree(parent))

        # Model-written mail, news, chat and the like. Their own annotation is not read.
        texts = [document.text for document in read_corpus(EVERYDAY)]
        some = [texts[number] for number in shuffled(texts, 0)[:_MOST_TO_REHEARSE]]
        names = (name for part in (*self.train, *self.gaps.parts) for name in part.surfaces)
        return Rehearsal(start, tree, share, some, names)

    def _fit(
        self,
        model: Model,
        parts: Sequence[Part],
        length: float,
        name: str,
        forgotten: Sequence[Example] = (),
    ) -> None:
        settings = self.settings
        words = _words_in([*parts, *self.gaps.parts])
        passes = settings.tagger_epochs or settings.epochs
        total = passes * words if passes else _usual_length(words)
        copies = min(_MOST_COPIES, _WORDS_TO_COPY // max(_words_in(parts), 1))
        examples = self.gaps.examples((self.start or model).encoder, _MOST_COPIES, _WORDS_TO_COPY)
        examples += self._examples(model, parts, copies)
        once = sum(len(each.sentence) for each in examples) if self.gaps.parts else words
        examples = _repeated(examples, max(length * total, once))
        if self.rehearsal:
            rehearsed = _REHEARSED * length * total
            most = _MOST_REPEATS * sum(len(each.sentence) for each in forgotten)
            examples += _repeated(self.rehearsal.examples, rehearsed)
            examples += _repeated(forgotten, min(rehearsed, most))
            if model.encoder is not self.rehearsal.start.encoder:
                inputs = model.encoder.prepare([each.sentence for each in examples])
                examples = [e._replace(input=i) for e, i in zip(examples, inputs, strict=True)]
        self._fit_once(model, examples, [*parts, *self.gaps.parts], total, length, name)
        model.learnt |= hashes_of(s for part in (*parts, *self.gaps.parts) for s in part.sentences)

    def _fit_once(
        self,
        model: Model,
        examples: Sequence[Example],
        parts: Sequence[Part],
        total: float,
        length: float,
        name: str,
    ) -> None:
        """One long epoch: a dev part this small could not choose among several."""
        settings = self.settings
        schedule = replace(self.recipe.schedule(parts, 0), epochs=1, fewest_batches=1)
        if not settings.batch_size:
            size = min(max(_SMALLEST_BATCH, total / _ENOUGH_STEPS), _LARGEST_BATCH)
            schedule = replace(schedule, batch_size=round(size))
        rate = settings.learning_rate or (_LEARNING_RATE if self.start else schedule.learning_rate)
        schedule = replace(schedule, learning_rate=rate * math.sqrt(length))
        trained = train(Plan(name, model.copy, examples, marginal_loss, schedule))
        model.to(schedule.device).load_state_dict(trained.model.state_dict())

    def _examples(self, model: Model, parts: Sequence[Part], copies: int) -> list[Example]:
        settings = self.settings
        seeds = range(settings.seed * copies, (settings.seed + 1) * copies)
        parts = [*parts, *(with_swapped_mentions(part, seed) for seed in seeds for part in parts)]
        encoder, uncovered = (self.start or model).encoder, settings.uncovered_weight
        if not parts:
            return []
        if self.start is None and not self.gaps.parts and all(part.typing_only for part in parts):
            uncovered = 0.0  # or nothing would teach "no mention"
        examples = self.recipe.tagging_examples(self.setup.candidates, parts, uncovered)(encoder)
        removed = [x for part in parts for x in removed_examples(encoder, part, model.hierarchy)]
        return [*removed, *examples]  # first, since the last copies may not be reached

    def _estimate_gaps(self) -> None:
        spare = self._new_model(frozen=True)

        def fit(examples: list[Example]) -> None:
            total = _ESTIMATING * _usual_length(sum(len(each.sentence) for each in examples))
            self._fit_once(
                spare, _repeated(examples, total), self.gaps.parts, total, 1.0, "estimating"
            )

        self.gaps.estimate(spare, fit)

    def _with_held_out(self, train: Part) -> Part:
        """A dev file is the user's choice, and so is a cap."""
        spec = self.corpora[train.corpus].spec
        if spec.dev or self.settings.most_sentences("train", spec.tagger_cap or spec.train_cap):
            return train
        dev = self.setup.sentences(train.corpus, "dev", capped=False)
        return replace(train, sentences=train.sentences + dev.sentences)

    def _scores(self, model: Model, *notes: str) -> dict[str, Evaluation]:
        """By corpus, on the held-out sentences that `model` has not learnt."""
        scores = {}
        if self.setup.taught and not self.learnt:
            notes += (_UNRECORDED,)
        for name, whole in self.corpora.items():
            split: Split = "test" if whole.test else "dev"
            new = [s for s in whole.split(split) if sentence_hash(s.text) not in model.learnt]
            order = shuffled([each.text for each in new], self.settings.split_seed)
            kept = sorted(order[: self.settings.most_sentences(split, 0) or None])
            if (corpus := Corpus(name, tuple(new[number] for number in kept))).label_counts:
                scores[name] = replace(evaluate(model, corpus, labels=name), notes=notes)
        return scores


def _usual_length(words: int) -> float:
    return max(_FEWEST_WORDS, _WORDS_BY_ROOT * math.sqrt(words), _FEWEST_PASSES * words)


def _words_in(parts: Iterable[Part]) -> int:
    return sum(len(sentence) for part in parts for sentence in part.sentences)


def _repeated(examples: Sequence[Example], words: float) -> list[Example]:
    """From the first, and over again, to about so many words."""
    each = sum(len(example.sentence) for example in examples) / max(len(examples), 1)
    return list(islice(cycle(examples), math.ceil(words / max(each, 1))))


def train_model(
    corpora: Any = (),
    start: Start = "shipped",
    *,
    dev: Any = (),
    partial: Any = (),
    raw: Any = (),
    names: Any = (),
    patterns: Any = (),
    out: str | Path | None = None,
    **parameters: Any,
) -> Tagger:
    """A tagger that knows the corpora's labels, and all that `start` knew.

    `corpora`, `dev`, `partial` and `raw` are each a `Corpus`, anything that `read_corpus` reads, or
    a list of such; or `corpora` is one suite file. `names` and `patterns` are files, frames, or
    mappings from labels to their entries. `start` is `shipped`, `none`, a model or its folder. With
    `out`, the model and its decisions are saved there. `decisions` is one of the parameters.
    """
    setup = TrainingSetup(
        corpora,
        start,
        dev=dev,
        partial=partial,
        raw=raw,
        names=names,
        patterns=patterns,
        **parameters,
    )
    out = out if is_first_process(setup.settings) else None
    with nullcontext() if out is None else reserved(Path(out)):
        for line in (*data_notes(setup), *placement_lines(setup)):
            say(line)
        model, scores, findings = train_and_save(setup, out)
    for line in findings.lines() if findings else ():
        say(line)
    for each in scores:
        score = f"{each.name}: F1 {each.f1:.1f} on {len(each.documents):,} held-out sentences."
        say(" ".join([score, *each.notes]))
    return model


def is_first_process(settings: Settings) -> bool:
    """Of those that torchrun started. All of them train, but only the first saves the model."""
    return launched(resolve_device(settings.device)).is_first


def train_and_save(
    setup: TrainingSetup, out: str | Path | None, *, learn_held_out: bool = True
) -> TrainingResult:
    """Without `learn_held_out`, the model that is saved is the one that was scored."""
    if out is None:
        return Trainer(setup, learn_held_out).run()
    with reserved(folder := Path(out).expanduser().resolve()):
        return Trainer(setup, learn_held_out).run(folder)
