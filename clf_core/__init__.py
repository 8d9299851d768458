"""CLF: merge entity corpora whose labels disagree, and train one model over them all.

The names in `__all__` are the public surface. They are imported on first use, so that reading a
corpus does not wait for torch.
"""

from importlib import import_module
from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    from clf_core.corpus.document import Corpus, Document, Mention
    from clf_core.experiments.incomplete.study import Study
    from clf_core.experiments.results import load_results
    from clf_core.experiments.run import Run
    from clf_core.experiments.teaching.evaluating import evaluate
    from clf_core.experiments.teaching.training import train_model
    from clf_core.formats.reading import read_corpus
    from clf_core.hierarchy.algorithm import merge
    from clf_core.hierarchy.decisions import load_decisions
    from clf_core.hierarchy.experts import Expert
    from clf_core.hierarchy.knowledge import RecordedExpert
    from clf_core.hierarchy.labels import Label, Relation
    from clf_core.hierarchy.tree import Hierarchy
    from clf_core.models.choosing import worth_labelling
    from clf_core.models.crf.layer import CRF
    from clf_core.models.crf.tags import TagSet
    from clf_core.models.loading import load_model
    from clf_core.suggestions.suggester import Suggester
    from clf_core.support.errors import ClfError
    from clf_core.views.builder.for_run import builder_for
    from clf_core.views.explorer import explorer_for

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

_MODULES = {
    "corpus.document": ("Corpus", "Document", "Mention"),
    "formats.reading": ("read_corpus",),
    "support.errors": ("ClfError",),
    "hierarchy.algorithm": ("merge",),
    "hierarchy.decisions": ("load_decisions",),
    "hierarchy.experts": ("Expert",),
    "hierarchy.knowledge": ("RecordedExpert",),
    "hierarchy.labels": ("Label", "Relation"),
    "hierarchy.tree": ("Hierarchy",),
    "models.choosing": ("worth_labelling",),
    "models.crf.layer": ("CRF",),
    "models.loading": ("load_model",),
    "models.crf.tags": ("TagSet",),
    "experiments.results": ("load_results",),
    "experiments.run": ("Run",),
    "experiments.teaching.evaluating": ("evaluate",),
    "experiments.teaching.training": ("train_model",),
    "suggestions.suggester": ("Suggester",),
    "experiments.incomplete.study": ("Study",),
    "views.builder.for_run": ("builder_for",),
    "views.explorer": ("explorer_for",),
}


def __getattr__(name: str) -> Any:
    for module, names in _MODULES.items():
        if name in names:
            return getattr(import_module(f"{__name__}.{module}"), name)
    raise AttributeError(f"module {__name__!r} has no attribute {name!r}")


def __dir__() -> list[str]:
    return __all__
