"""The parameters of notebook 09: one tagger for all corpora."""

from typing import Annotated, Literal, get_args

from pydantic import BeforeValidator, Field

from clf_core.settings.incomplete import as_list
from clf_core.support.versioned import Schema

TaggerMethod = Literal[
    "concatenated", "free", "weighted", "cross_fitted", "self_trained", "entity_ratio"
]
TAGGER_METHODS: tuple[TaggerMethod, ...] = get_args(TaggerMethod)


class TaggingSettings(Schema):
    tagger_method: TaggerMethod = Field("weighted", description="09: the saved tagger's method")
    tagger_methods: Annotated[tuple[TaggerMethod, ...], BeforeValidator(as_list)] = Field(
        TAGGER_METHODS, description="09: the methods that it is compared with"
    )
    uncovered_weight: float = Field(
        0.98, gt=0, le=1, description="09: the weight of an uncovered mention in unmarked text"
    )
    uncovered_ratio: float = Field(
        0.1, ge=0, le=1, description="09: the share of words that `entity_ratio` lets them have"
    )
    tagger_epochs: int | None = Field(
        None, ge=1, description="09: epochs of each tagger; unset, `epochs` or the encoder's own"
    )
    split_corpus: str = Field(
        "", description="09: the corpus to split three ways; empty picks the one with most labels"
    )
    split_sentences: int = Field(0, ge=0, description="09: its training sentences; 0 is all")
