"""Training and predicting beside Flair, on the same encoder, sentences and threads.

Loading a model is not timed; tokenising is.
"""

import json
import os
import random
import subprocess
import time
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import replace
from itertools import cycle
from pathlib import Path

import torch
from torch.profiler import ProfilerActivity, profile

import clf_core
from benchmarks._contest import Row, Side, Work, clock, contest, mention_count, predicting, timed
from benchmarks._flair_environment import flair_python
from clf_core import ClfError, Document, Run
from clf_core.fast.hub import load_pretrained
from clf_core.fast.layers import has_bfloat16
from clf_core.method.model.encoders import FineTunedEncoder
from clf_core.method.model.losses import marginal_loss
from clf_core.method.text.part import Part
from clf_core.method.text.sentence import as_written
from clf_core.method.training.examples import node_weights, typing_examples
from clf_core.method.training.fitting import fit
from clf_core.support.locations import MINILM, corpora_folder
from clf_core.toolkit.predicting.models import Typer

MENTIONS = 1800
PRODUCTS = ("aten::mm", "aten::addmm", "aten::mkldnn_convolution", "aten::convolution_backward")


def measure() -> Iterator[Row]:
    os.environ.setdefault("KINETO_LOG_LEVEL", "6")  # or the profiler logs each start and stop
    ours = Ours()
    with _flair(ours) as flair:
        for each in _typing_predict, _typing_train, _tagging_predict:
            for row in each(ours, flair):
                yield row | {"data": ours.corpus, "threads": torch.get_num_threads()}


class Ours:
    def __init__(self) -> None:
        folder = corpora_folder()
        real = folder and (folder / "conll2003").is_dir()
        suite, self.corpus = ("paper", "conll2003") if real else ("sample", "sample_news")
        self.run = Run(suite=suite, corpora=self.corpus, encoder="finetuned", device="cpu")
        pool = [each for each in self.run.suite.corpora[self.corpus].test if each.mentions]
        self.sentences: list[Document] = []
        for sentence in cycle(random.Random(0).sample(pool, len(pool))):
            if mention_count(self.sentences) >= MENTIONS:
                break
            self.sentences.append(sentence)

    def typer(self) -> Typer:
        """Untrained, which costs the same."""
        return Typer.of(self.run.models.recipe.model(self.run.hierarchy, [])())

    def training(self, sentences: Sequence[Document], batch_size: int, mixed: bool = False) -> Work:
        """One epoch, from the text on, and without dev sentences, since Flair is given none."""
        run = self.run.changed(epochs=1, batch_size=batch_size, mixed_precision=mixed)
        model = run.models.recipe.model(self.run.hierarchy, [])()
        schedule = replace(run.models.recipe.schedule([], 0), fewest_batches=1)
        if isinstance(model.encoder, FineTunedEncoder):
            model.encoder.with_dropout = True  # as Flair's has; one epoch of ours has none

        def work() -> None:
            parts = [Part(self.corpus, tuple(map(as_written, sentences)))]
            examples = typing_examples(model.encoder, parts, node_weights(self.run.candidates))
            fit(model, examples, marginal_loss, schedule)

        return work


Flair = Callable[[str], Callable[[Sequence[Document], int], float]]


def _typing_predict(ours: Ours, flair: Flair) -> Iterator[Row]:
    exact, quantised = ours.typer(), ours.typer()
    quantised.precision = "int8"
    sides = {
        "typing_predict": predicting(lambda some: list(exact.predict(some))),
        "typing_predict_int8": predicting(lambda some: list(quantised.predict(some))),
    }
    peer = Side(flair("typing_predict"), (16, 32, 64))
    first, second = contest(sides, "Flair SpanClassifier", peer, ours.sentences, turns=3)
    yield first | _share_of_products(lambda: list(exact.predict(ours.sentences)))
    yield second


def _typing_train(ours: Ours, flair: Flair) -> Iterator[Row]:
    """Flair is in float32 for both rows."""

    def side(mixed: bool) -> Side:
        return Side(lambda some, size: timed(ours.training(some, size, mixed)), (64, 128))

    sides = {"typing_train": side(mixed=False)}
    if has_bfloat16(torch.device("cpu")):
        sides["typing_train_bfloat16"] = side(mixed=True)
    peer = Side(flair("typing_train"), (8, 16, 32), trial=128)
    exact, *mixed = contest(sides, "Flair SpanClassifier", peer, ours.sentences, turns=1)
    yield exact | _share_of_products(ours.training(ours.sentences, exact["batch"]))
    yield from mixed


def _tagging_predict(ours: Ours, flair: Flair) -> Iterator[Row]:
    tagger = clf_core.load_model(device="cpu")
    side = predicting(lambda some: list(tagger.tag_all([sentence.text for sentence in some])))
    peer = Side(flair("tagging_predict"), (8, 16, 32))
    name = "Flair SequenceTagger, untrained"
    yield from contest({"tagging_predict": side}, name, peer, ours.sentences, turns=2)


def _share_of_products(work: Work) -> Row:
    """The encoder's linear layers, without attention's own products and the head's first layer.

    On one thread, since the profiler does not follow work into others.
    """
    threads = torch.get_num_threads()
    torch.set_num_threads(1)
    head = load_pretrained(MINILM).size("ends")
    with profile(activities=[ProfilerActivity.CPU], record_shapes=True) as profiled:
        started = time.perf_counter()
        work()
        microseconds = 1e6 * (time.perf_counter() - started)
    torch.set_num_threads(threads)
    products = sum(
        event.cpu_time_total
        for event in profiled.events() or ()
        if event.name in PRODUCTS and not any(head in shape for shape in event.input_shapes)
    )
    return {"share_of_matrix_products": round(products / microseconds, 2)}


@contextmanager
def _flair(ours: Ours) -> Iterator[Flair]:
    command = [flair_python(), Path(__file__).with_name("_flair_peer.py")]
    labels = sorted({mention.labels[0] for s in ours.sentences for mention in s.mentions})
    setup = {"encoder": MINILM, "labels": labels, "threads": torch.get_num_threads()}
    pipe = subprocess.PIPE
    with subprocess.Popen(command, stdin=pipe, stdout=pipe, text=True, bufsize=1) as peer:

        def timing(task: str) -> Callable[[Sequence[Document], int], float]:
            def seconds(sentences: Sequence[Document], size: int) -> float:
                print(json.dumps([task, [*map(_in_words, sentences)], size]), file=peer.stdin)
                if not (peer.stdout and (answer := peer.stdout.readline())):
                    raise ClfError(f"Flair failed in {task}. Its message is above.")
                return float(answer)

            return seconds

        print(json.dumps(setup | {"clock": clock().__name__}), file=peer.stdin)
        yield timing


def _in_words(sentence: Document) -> Row:
    text = sentence.text
    spans = [
        (text.count(" ", 0, mention.start), text.count(" ", 0, mention.end) + 1, mention.labels[0])
        for mention in sentence.mentions
    ]
    return {"words": text.split(" "), "spans": spans}
