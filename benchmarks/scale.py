"""An epoch's time and a training's peak memory, on made-up sentences repeated up to paper size.

Each size has a process of its own on one thread, which goes from the file to a saved model.
The frozen encoder is the real one; as the sentences repeat, it encodes them only once. The
fine-tuned one is a tiny random BERT, because the real one would take a core half a day.
"""

import json
import os
import subprocess
import sys
import tempfile
import time
from collections.abc import Iterator
from pathlib import Path
from typing import Any

from benchmarks.reading import MENTIONS, WRITERS, generate, peak_bytes, vocabulary
from clf_core import Run
from clf_core.support.locations import MINILM

SIZES = {"frozen": (248_000, 496_000, 1_000_000), "finetuned": (304_000, 1_000_000, 3_000_000)}
DISTINCT_SENTENCES = 4000  # whole shards of features
LABELS = 100  # about as many nodes as the `paper` suite has
BATCH_SIZE = 256


def measure() -> Iterator[dict[str, Any]]:
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        _save_tiny_encoder(folder / "tiny")
        generate(folder / "all", _labelled, DISTINCT_SENTENCES + 200)
        lines = (folder / "all").read_text(encoding="utf-8").splitlines(keepends=True)
        (folder / "dev").write_text("".join(lines[DISTINCT_SENTENCES:]), encoding="utf-8")
        (folder / "suite.yaml").write_text(
            "corpora: {made_up: {train: train, dev: dev, test: dev}}"
        )
        for encoder, sizes in SIZES.items():
            for mentions in sizes:
                repeats = mentions // len(MENTIONS) // DISTINCT_SENTENCES
                with (folder / "train").open("w", encoding="utf-8") as stream:
                    stream.writelines(lines[:DISTINCT_SENTENCES] * repeats)
                output = subprocess.check_output(
                    [sys.executable, "-m", "benchmarks.scale", encoder, name],
                    env=os.environ | {"CLF_CACHE": str(folder / "cache"), "OMP_NUM_THREADS": "1"},
                )
                yield {"name": f"scale_{encoder}_{mentions}", **json.loads(output)}


def _labelled(number: int, words: list[str]) -> str:
    return WRITERS["jsonl"](number, words).replace('"PER"', f'"type{number % LABELS}"')


def _save_tiny_encoder(folder: Path) -> None:
    """It knows every made-up word, so that a sentence has as many tokens as one of CoNLL's."""
    from tokenizers import Tokenizer, models, pre_tokenizers
    from transformers import BertConfig, BertModel, PreTrainedTokenizerFast
    from transformers.utils import logging

    logging.disable_progress_bar()
    words = {word: n for n, word in enumerate(dict.fromkeys(["[UNK]", *vocabulary()]))}
    tokenizer = Tokenizer(models.WordLevel(words, unk_token="[UNK]"))
    tokenizer.pre_tokenizer = pre_tokenizers.WhitespaceSplit()
    PreTrainedTokenizerFast(tokenizer_object=tokenizer).save_pretrained(folder)
    sizes: dict[str, Any] = {"hidden_size": 16, "intermediate_size": 32, "vocab_size": len(words)}
    BertModel(BertConfig(num_hidden_layers=1, num_attention_heads=1, **sizes)).save_pretrained(
        folder
    )


def _measure_here(encoder: str, folder: Path) -> dict[str, float]:
    run = Run(
        suite=str(folder / "suite.yaml"),
        encoder=encoder,
        pretrained=MINILM if encoder == "frozen" else str(folder / "tiny"),
        epochs=1,
        batch_size=BATCH_SIZE,
        device="cpu",
    )
    run.models.typer().save(folder / "model")
    mentions, seconds = len(run.part("made_up")), run.models.unified().cpu_seconds
    return {
        "mentions": mentions,
        "epoch_seconds": round(seconds, 1),
        "microseconds_a_mention": round(1e6 * seconds / mentions, 1),
        "all_seconds": round(time.process_time()),
        "peak_mb": round(peak_bytes() / 1e6),
    }


if __name__ == "__main__":
    print(json.dumps(_measure_here(sys.argv[1], Path(sys.argv[2]))))
