"""What the notebooks use of the toolkit, the data and the layers below the method."""

from clf_core.data.formats.label_studio import write_label_studio
from clf_core.data.formats.writing import as_annotated, to_json_line
from clf_core.data.suites.split_corpus import SPLITS
from clf_core.data.suites.suite import write_suite
from clf_core.fast.hub import load_pretrained
from clf_core.method.typing.best_effort import (
    Gold,
    best_effort,
    fine_node,
    fine_precision,
    names_within,
)
from clf_core.method.typing.schemes import CorpusHead, hcl, rhcl
from clf_core.support.locations import DATA, MINILM
from clf_core.support.outputs import write_output, writing
from clf_core.toolkit.evaluating.mistakes import mistakes_table
from clf_core.toolkit.predicting.matching import Matcher
from clf_core.toolkit.predicting.models import marked
from clf_core.toolkit.training.setup import TrainingSetup, data_notes
from clf_core.toolkit.training.trainer import train_and_save

__all__ = [
    "DATA",
    "MINILM",
    "SPLITS",
    "CorpusHead",
    "Gold",
    "Matcher",
    "TrainingSetup",
    "as_annotated",
    "best_effort",
    "data_notes",
    "fine_node",
    "fine_precision",
    "hcl",
    "load_pretrained",
    "marked",
    "mistakes_table",
    "names_within",
    "rhcl",
    "to_json_line",
    "train_and_save",
    "write_label_studio",
    "write_output",
    "write_suite",
    "writing",
]
