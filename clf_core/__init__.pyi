from .course.builder.opening import builder_for
from .course.explorer.widget import explorer_for
from .course.incomplete.study import Study
from .course.run import Run, compare_runs, load_results
from .data.decisions.decision import load_decisions
from .data.decisions.expert import RecordedExpert
from .data.formats.reading import read_corpus
from .method.hierarchy.merging import Expert, merge
from .method.hierarchy.tree import Hierarchy, Label, Relation
from .method.model.crf import CRF
from .method.model.tags import TagSet
from .support.errors import ClfError
from .text.document import Corpus, Document, Mention
from .toolkit.evaluating.evaluate import evaluate
from .toolkit.predicting.active_learning import worth_labelling
from .toolkit.predicting.models import load_model
from .toolkit.suggest.suggester import Suggester
from .toolkit.training.trainer import train_model

__all__ = [
    "CRF",
    "ClfError",
    "Corpus",
    "Document",
    "Expert",
    "Hierarchy",
    "Label",
    "Mention",
    "RecordedExpert",
    "Relation",
    "Run",
    "Study",
    "Suggester",
    "TagSet",
    "builder_for",
    "compare_runs",
    "evaluate",
    "explorer_for",
    "load_decisions",
    "load_model",
    "load_results",
    "merge",
    "read_corpus",
    "train_model",
    "worth_labelling",
]
__version__: str
