"""How long the commands take that need no model. Each should be done in under a second."""

import statistics
import subprocess
import sys
import tempfile
import time
from pathlib import Path
from typing import Any

from benchmarks.reading import WRITERS, generate

TURNS = 7


def measure() -> list[dict[str, Any]]:
    with tempfile.TemporaryDirectory() as folder:
        commands = {"start_help": ["--help"]}
        for format in ("conll", "jsonl", "csv"):
            generate(Path(folder, format), WRITERS[format], 10)
            commands[f"start_convert_{format}"] = ["convert", str(Path(folder, format))]
        return [
            {"name": name, "seconds": round(statistics.median(map(_seconds, [words] * TURNS)), 2)}
            for name, words in commands.items()
        ]


def _seconds(words: list[str]) -> float:
    command = [sys.executable, "-c", "from clf_core.cli import main; main()", *words]
    started = time.perf_counter()
    subprocess.run(command, capture_output=True, check=True)
    return time.perf_counter() - started
