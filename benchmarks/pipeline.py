"""The time of whole jobs, each from an empty cache.

`run_sample` is `clf run`, and `comparison_open` is notebooks 05 and 06 on the `open` suite. Both
use all cores. A missing encoder or corpus is downloaded in that time, so set CLF_DATA.
`train_alone` is one `clf train`, and `train_two_at_once` two side by side.
`python -m benchmarks.pipeline NAME` times one of these alone.

The other rows are the CPU time and peak memory of training and predicting on one thread, at 1 and
10 times CoNLL-2003's size. `train` goes from the file to a saved model in one epoch. The encoder is
the LSTMs over small made-up word vectors, so that no transformer hides the project's own work.
"""

import json
import os
import random
import subprocess
import sys
import tempfile
import time
from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from typing import Any

from benchmarks.reading import SENTENCE_TOKENS, TOKENS, WRITERS, generate, peak_bytes, vocabulary
from clf_core import Run, load_model
from clf_core.data.formats.reading import iter_documents
from clf_core.support.locations import DATA

_TRAIN = ["train", str(DATA / "examples" / "recipes.jsonl"), "--out", "model"]
JOBS = {  # the commands that run side by side, each with a cache of its own
    "run_sample": [["run"]],
    "comparison_open": [["run", "--suite", "open", "--only", "05,06"]],
    "train_alone": [_TRAIN],
    "train_two_at_once": [_TRAIN, _TRAIN],
}


def measure() -> Iterator[dict[str, Any]]:
    yield from map(_whole_job, JOBS)
    for scale in (1, 10):
        with tempfile.TemporaryDirectory() as name:
            folder, chance = Path(name), random.Random(0)
            generate(folder / "corpus", WRITERS["jsonl"], scale * TOKENS // SENTENCE_TOKENS)
            (folder / "suite.yaml").write_text("corpora: {made_up: {path: corpus}}")
            vectors = (f"{word} {chance.random()} {chance.random()}\n" for word in vocabulary())
            (folder / "glove.txt").write_text("".join(vectors), encoding="utf-8")
            for mode in ("train", "predict"):
                output = subprocess.check_output(
                    [sys.executable, "-m", "benchmarks.pipeline", mode, name],
                    env=os.environ | {"CLF_CACHE": str(folder / "cache"), "OMP_NUM_THREADS": "1"},
                )
                yield {"name": f"{mode}_x{scale}", **json.loads(output)}


def _whole_job(name: str) -> dict[str, Any]:
    """`seconds` are by the wall clock. `cpu_seconds` include those of the notebooks' kernels."""

    def run(words: list[str]) -> None:
        with tempfile.TemporaryDirectory() as folder:
            environment = os.environ | {"CLF_CACHE": folder, "PYTHONPATH": str(DATA.parent)}
            command = [sys.executable, "-c", "from clf_core.cli import main; main()", *words]
            subprocess.run(command, cwd=folder, env=environment, check=True)

    before = os.times()
    with ThreadPoolExecutor() as pool:
        list(pool.map(run, JOBS[name]))
    *_, user, system, wall = (b - a for a, b in zip(before, os.times(), strict=True))
    return {"name": name, "seconds": round(wall, 1), "cpu_seconds": round(user + system, 1)}


def _measure_here(mode: str, folder: Path) -> dict[str, float]:
    started = time.process_time()
    if mode == "train":
        files = {"suite": str(folder / "suite.yaml"), "glove": str(folder / "glove.txt")}
        Run(encoder="lstm", epochs=1, **files).models.typer().save(folder / "model")
    else:
        records = iter_documents(folder / "corpus", on_note=print)
        for _ in load_model(folder / "model").predict(records):
            pass
    return {
        "seconds": round(time.process_time() - started, 1),
        "peak_mb": round(peak_bytes() / 1e6),
    }


if __name__ == "__main__":
    what, *folder = sys.argv[1:]
    print(json.dumps(_measure_here(what, Path(*folder)) if folder else _whole_job(what)))
