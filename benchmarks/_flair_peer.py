"""Flair's side of `benchmarks.speed`. It runs in Flair's environment, and imports nothing of ours.

The first line of input is the set-up. Each further line asks for one timing, and gets its seconds.
"""

import json
import logging
import sys
import tempfile
import time
import warnings
from collections.abc import Callable
from contextlib import redirect_stdout
from functools import cache
from typing import Any

import flair
import torch
from flair.data import Corpus, Dictionary, Sentence
from flair.embeddings import TransformerWordEmbeddings
from flair.models import SequenceTagger, SpanClassifier
from flair.trainers import ModelTrainer

Records = list[dict[str, Any]]
Work = Callable[[], object]
TAGGER_TYPES = 18  # as OntoNotes has, which makes 73 tags


def marked(records: Records) -> list[Sentence]:
    """From words, which spares Flair its own tokenizer."""
    sentences = [Sentence(record["words"]) for record in records]
    for sentence, record in zip(sentences, records, strict=True):
        for first, last, label in record["spans"]:
            sentence[first:last].add_label("type", label)
    return sentences


def dictionary(labels: list[str]) -> Dictionary:
    items = Dictionary(add_unk=False)
    for label in labels:
        items.add_item(label)
    return items


class Peer:
    """Each contest's method sets up, and returns the work to time."""

    def __init__(self, encoder: str, labels: list[str]) -> None:
        self.encoder, self.labels = encoder, labels

    def typing_train(self, records: Records, batch_size: int) -> Work:
        model = self._classifier()

        def work() -> None:
            corpus = Corpus(marked(records), sample_missing_splits=False)
            with tempfile.TemporaryDirectory() as folder:
                ModelTrainer(model, corpus).fine_tune(
                    folder,
                    mini_batch_size=batch_size,
                    max_epochs=1,
                    save_final_model=False,
                    create_file_logs=False,
                    create_loss_file=False,
                )

        return work

    def typing_predict(self, records: Records, batch_size: int) -> Work:
        model = self._classifier().eval()

        def work() -> None:
            sentences = marked(records)
            model.predict(sentences, mini_batch_size=batch_size, label_name="answer")
            answers = [label.value for s in sentences for label in s.get_labels("answer")]
            if len(answers) != sum(len(record["spans"]) for record in records):
                raise RuntimeError("Flair did not type every mention")

        return work

    def tagging_predict(self, records: Records, batch_size: int) -> Work:
        tags = dictionary([f"type{number}" for number in range(TAGGER_TYPES)])
        tags.span_labels = True
        model = SequenceTagger(frozen_embeddings(self.encoder), tags, "ner", use_crf=True).eval()
        # Untrained, it would find an entity at most words, and pay for making each an object.
        model.linear.bias.data[model.label_dictionary.get_idx_for_item("O")] = 100

        def work() -> object:
            sentences = [Sentence(" ".join(record["words"])) for record in records]
            model.predict(sentences, mini_batch_size=batch_size)
            return [sentence.get_spans("ner") for sentence in sentences]

        return work

    def _classifier(self) -> SpanClassifier:
        embeddings = TransformerWordEmbeddings(self.encoder, fine_tune=True)
        return SpanClassifier(embeddings, dictionary(self.labels), label_type="type")


@cache
def frozen_embeddings(encoder: str) -> TransformerWordEmbeddings:
    return TransformerWordEmbeddings(encoder, fine_tune=False)


def main() -> None:
    setup = json.loads(input())
    flair.device = torch.device("cpu")
    flair.logger.setLevel(logging.ERROR)
    warnings.filterwarnings("ignore", ".*GradScaler", FutureWarning)  # Flair predates this torch
    torch.set_num_threads(setup["threads"])
    peer, clock = Peer(setup["encoder"], setup["labels"]), getattr(time, setup["clock"])
    for line in sys.stdin:
        contest, records, batch_size = json.loads(line)
        with redirect_stdout(sys.stderr):
            work = getattr(peer, contest)(records, batch_size)
            started = clock()
            work()
        print(clock() - started, flush=True)


if __name__ == "__main__":
    main()
