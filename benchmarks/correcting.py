"""A simulated user corrects 100 sentences: those that notebook 10 shows, or random ones.

The first model is taught 50 random sentences of mit_movie. The user knows the corpus's own spans,
and takes the widget's actions until a sentence has them. It then trains as the last step does.
With `partly`, the user corrects the model's spans, but adds none that it missed and calls no
sentence complete.
"""

import random
from collections.abc import Sequence
from pathlib import Path
from tempfile import TemporaryDirectory

from benchmarks._scoring import scores
from clf_core import Corpus, Document, worth_labelling
from clf_core.course.correcting import Corrections, LabelledRange, ranges_in
from clf_core.data.suites.suite import load_corpus
from clf_core.toolkit.predicting.models import Tagger
from clf_core.toolkit.predicting.predictor import Record
from clf_core.toolkit.training.setup import TrainingSetup
from clf_core.toolkit.training.trainer import train_and_save

CORPUS = "mit_movie"
FIRST, CORRECTED, POOL, TEST = 50, 100, 2000, 1000
CASES = [{"seed": seed, "partly": partly} for seed in range(3) for partly in (False, True)]


def measure(seed: int, partly: bool) -> dict[str, float]:
    corpus = load_corpus(CORPUS)
    test = random.Random(0).sample(corpus.test, TEST)
    distinct = list({sentence.text: sentence for sentence in corpus.train}.values())
    drawn = random.Random(seed).sample(distinct, FIRST + POOL)
    setup, pool = TrainingSetup(Corpus(CORPUS, tuple(drawn[:FIRST])), seed=seed), drawn[FIRST:]

    def f1(model: Tagger) -> float:
        return scores(model, test, CORPUS)["f1"]

    model = train_and_save(setup, None).model
    texts = [{"text": sentence.text, "id": number} for number, sentence in enumerate(pool)]
    shown = {
        "chosen": worth_labelling(model, texts, CORRECTED, labels=CORPUS),
        "random": list(model.tag_all(texts[:CORRECTED], labels=CORPUS)),
    }
    row = {"f1_before": f1(model)}
    labels = setup.suite.label_names[CORPUS]
    for way, sentences in shown.items():
        with TemporaryDirectory() as folder:
            corrections = Corrections(Path(folder) / "corrections.jsonl", CORPUS, setup.suite)
            for sentence in sentences:
                _correct(
                    corrections, sentence, _gold(sentence, pool[sentence["id"]], labels), partly
                )
            row[f"f1_{way}"] = f1(train_and_save(corrections.added_to(setup), None).model)
        # What the gain cost.
        row[f"actions_{way}"] = len(corrections.undoable)
        row[f"words_{way}"] = sum(len(sentence["text"].split()) for sentence in sentences)
    return row


def _gold(sentence: Record, source: Document, labels: Sequence[str]) -> list[LabelledRange]:
    """The widget offers only the labels that the first sentences had."""
    at, length = sentence.get("sentence_start", 0), len(sentence["text"])
    spans = (LabelledRange(m.start - at, m.end - at, m.labels[0]) for m in source.mentions)
    return [s for s in spans if s.start >= 0 and s.end <= length and s.label in labels]


def _correct(
    corrections: Corrections, sentence: Record, gold: Sequence[LabelledRange], partly: bool
) -> None:
    proposed = ranges_in(sentence)
    for span in proposed:
        if not any(map(span.overlaps, gold)):
            corrections.remove(sentence, span)
    for span in gold:
        if any(map(span.overlaps, proposed)) if partly else span not in proposed:
            corrections.mark(sentence, span)
    if not partly:
        corrections.complete(sentence, proposed)
