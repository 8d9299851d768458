"""What a long list of names costs: to prepare, to match, and in a whole `clf predict`."""

import random
import string
import subprocess
import sys
import time
from pathlib import Path
from resource import RUSAGE_CHILDREN, getrusage
from tempfile import TemporaryDirectory

from clf_core import read_corpus
from clf_core.toolkit.predicting.matching import Matcher
from clf_core.toolkit.training.trainer import EVERYDAY

CASES = [{"names": 1000}, {"names": 100_000}]


def measure(names: int) -> dict[str, float]:
    """In processor seconds. The names are made up, but for 200 words of the text."""
    draw, text = (
        random.Random(0),
        "\n\n".join(each.text for each in read_corpus(EVERYDAY).documents[:2000]),
    )
    listed = draw.sample(sorted({word for word in text.split() if word.isalpha()}), 200)
    while len(listed) < names:
        words = (
            "".join(draw.choices(string.ascii_lowercase, k=7)) for _ in range(draw.randint(1, 3))
        )
        listed.append(" ".join(words))
    with TemporaryDirectory() as folder:
        (list_file := Path(folder, "things.txt")).write_text("\n".join(listed), encoding="utf-8")
        (text_file := Path(folder, "text.txt")).write_text(text, encoding="utf-8")
        started = time.process_time()
        matcher = Matcher.of(list_file, (), print)
        prepared = time.process_time()
        matcher.matches(text)
        matched, before = time.process_time(), sum(getrusage(RUSAGE_CHILDREN)[:2])
        command = [sys.executable, "-c", "from clf_core.cli import main; main()", "predict"]
        given = [str(text_file), "--format", "text", "--names", str(list_file)]
        subprocess.run([*command, *given], capture_output=True, check=True)
    return {
        "words": len(text.split()),
        "preparing": prepared - started,
        "matching": matched - prepared,
        "command": sum(getrusage(RUSAGE_CHILDREN)[:2]) - before,
    }
