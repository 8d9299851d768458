"""An error must reach the caller from another process."""

import multiprocessing
import pickle
from concurrent.futures import ProcessPoolExecutor
from pathlib import Path

import pytest

from clf_core import ClfError, load_decisions, read_corpus
from clf_core.data.decisions.editing import ChangedElsewhere
from clf_core.data.decisions.expert import Contradiction
from clf_core.data.formats.origin import NoAnnotationError
from clf_core.support.errors import InputError
from tests.stored import STORED


@pytest.mark.parametrize(
    "error",
    [
        ClfError("no"),
        InputError(Path("a.conll"), 3, "no tag"),
        NoAnnotationError("a.txt", None, "plain text"),
        ChangedElsewhere(Path("decisions.yaml")),
        Contradiction(load_decisions(STORED / "decisions.yaml")),
    ],
    ids=lambda error: type(error).__name__,
)
def test_an_error_survives_pickling(error):
    copy = pickle.loads(pickle.dumps(error))
    assert (type(copy), str(copy), vars(copy)) == (type(error), str(error), vars(error))


def test_a_process_pool_that_reads_a_bad_file_gets_the_error(tmp_path):
    (path := tmp_path / "a.jsonl").write_text('{"text": "Lima", "spans": []}\n{"text": \n')
    with ProcessPoolExecutor(1, multiprocessing.get_context("spawn")) as pool:
        error = pool.submit(read_corpus, path).exception()
    assert isinstance(error, InputError)
    assert (error.source, error.line) == (str(path), 2)
