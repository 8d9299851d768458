"""The shipped taggers' speed beside spaCy's English models, from raw text to spans.

The text is MASC's letters, mail, news and talk, which trained no system. It is cut into a thousand
documents of six sentences. spaCy has only its entity recogniser on, and its best batch size.
"""

import json
import statistics
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable, Iterator, Sequence
from functools import cache, partial
from pathlib import Path
from typing import Any

import pandas as pd
import spacy
import torch

from benchmarks._contest import Row, timed
from benchmarks._spacy_peer import SIZES, spacy_recogniser
from clf_core import load_model
from clf_core.data.suites.suite import load_corpus

DOCUMENTS, SENTENCES_A_DOCUMENT = 1000, 6
EVERY_FOR_TRF = 20  # it reads only every twentieth document, which takes it long enough
TAGGERS: dict[str, dict[str, Any]] = {
    "full": {},
    "fast": {"fast": True},
    "full, float32": {"int8": False},
    "fast, float32": {"fast": True, "int8": False},
}
Way = Callable[[Sequence[str]], object]
_CLF = "from clf_core.cli import main; main()"
_SPACY = """import json, pathlib, sys, spacy
texts = (file.read_text(encoding="utf-8") for file in pathlib.Path(sys.argv[1]).iterdir())
for read in spacy.load("en_core_web_sm", enable=["ner"]).pipe(texts, batch_size=32):
    print(json.dumps([read.text, [(x.start_char, x.end_char, x.label_) for x in read.ents]]))"""


def measure() -> Iterator[Row]:
    for threads in 1, torch.get_num_threads():
        yield {"name": f"words_a_second_{threads}", "peer": "spaCy", **words_a_second(threads)}
    yield from ({"name": name, "peer": "spaCy", **row} for name, row in interfaces().items())


def words_a_second(threads: int) -> dict[str, int]:
    """The systems take three turns each, and the median counts."""
    torch.set_num_threads(threads)
    texts = _documents()
    ways = {name: _in_batches(load_model(device="cpu", **how)) for name, how in TAGGERS.items()}
    ways |= {size: _spacy_at_its_best(size, texts[::EVERY_FOR_TRF]) for size in SIZES}
    rates: dict[str, list[float]] = {name: [] for name in ways}
    for _ in range(3):
        for name, way in ways.items():
            own = texts[:: EVERY_FOR_TRF if name == "trf" else 1]
            rates[name].append(len(" ".join(own).split()) / timed(partial(way, own)))
    return {name: round(statistics.median(own)) for name, own in rates.items()}


def interfaces() -> dict[str, Row]:
    """Seconds for one sentence and for all documents, through each way in, on all cores.

    Only the commands' times include starting Python and loading the model.
    """
    peer = spacy_recogniser()
    piped = partial(_piped, peer, 32)
    ways: dict[str, dict[str, Way]] = {
        "tag": {"sm": lambda texts: [peer(text) for text in texts]},
        **{name: {"sm": piped} for name in ("tag_all", "frame", "component")},
    }
    for name in ("full", "fast"):
        tagger, pipeline = load_model(device="cpu", **TAGGERS[name]), spacy.blank("en")
        pipeline.add_pipe("clf", config={"device": "cpu", **TAGGERS[name]})
        ways["tag"][name] = partial(lambda own, texts: [*map(own.tag, texts)], tagger)
        ways["tag_all"][name] = _in_batches(tagger)
        ways["frame"][name] = partial(lambda own, x: own.predict(pd.DataFrame({"text": x})), tagger)
        ways["component"][name] = partial(_piped, pipeline, 128)
    sentences, rows = _sentences()[::30], {}
    for interface, systems in ways.items():
        rows[f"{interface}, one sentence"] = {
            name: statistics.median(timed(partial(way, [each])) for each in sentences)
            for name, way in systems.items()
        }
        rows[f"{interface}, all"] = {n: timed(partial(x, _documents())) for n, x in systems.items()}
    rows["command, one sentence"] = _commands(sentences[1:2])
    return rows | {"command, all": _commands(_documents())}


def _commands(texts: Sequence[str]) -> Row:
    with tempfile.TemporaryDirectory() as folder:
        for number, text in enumerate(texts):
            Path(folder, f"{number}.txt").write_text(text, encoding="utf-8")
        ours = [_CLF, "predict", folder, "--device", "cpu"]
        seconds = {}
        for name, words in ("sm", [_SPACY, folder]), ("full", ours), ("fast", [*ours, "--fast"]):
            started = time.perf_counter()
            said = subprocess.run([sys.executable, "-c", *words], capture_output=True, check=True)
            seconds[name] = time.perf_counter() - started
            assert len([*map(json.loads, said.stdout.splitlines())]) == len(texts)
    return seconds


def _in_batches(tagger: Any) -> Way:
    return lambda texts: list(tagger.tag_all(texts))


def _piped(pipeline: Any, batch_size: int, texts: Sequence[str]) -> object:
    return list(pipeline.pipe(texts, batch_size=batch_size))


def _spacy_at_its_best(size: str, texts: Sequence[str]) -> Way:
    recogniser, trial = spacy_recogniser(size), texts[:16] if size == "trf" else [*texts] * 3
    ways = [partial(_piped, recogniser, batch_size) for batch_size in (1, 8, 32, 128)]
    ways[0](trial[:2])
    return min(ways, key=lambda way: timed(partial(way, trial)))


@cache
def _sentences() -> list[str]:
    masc = load_corpus("masc")
    return [each.text for each in (*masc.train, *masc.dev, *masc.test)]


def _documents() -> list[str]:
    starts = range(0, len(_sentences()), SENTENCES_A_DOCUMENT)[:DOCUMENTS]
    return [" ".join(_sentences()[first : first + SENTENCES_A_DOCUMENT]) for first in starts]
