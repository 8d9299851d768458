"""The parameters of notebook 08: learning from incomplete annotations."""

from typing import Annotated, Any, Literal, get_args

from pydantic import BeforeValidator, Field

from clf_core.support.versioned import Schema

Method = Literal[
    "complete",
    "simple",
    "missing_label",
    "partial_perceptron",
    "transductive_perceptron",
    "hard",
    "soft",
    "entity_ratio",
]
METHODS: tuple[Method, ...] = get_args(Method)
Removal = Literal["random", "surface"]
Penalty = Literal["linear", "hinge"]
Share = Annotated[float, Field(gt=0, le=1)]


def as_list(value: Any) -> Any:
    if isinstance(value, str):
        return [item for part in value.strip("[]").split(",") if (item := part.strip(" '\""))]
    return [value] if isinstance(value, int | float) else value


class IncompleteSettings(Schema):
    incomplete_corpora: Annotated[tuple[str, ...], BeforeValidator(as_list)] = Field(
        (), description="08: corpora of the suite or the catalog; empty picks one of the suite"
    )
    incomplete_sentences: int = Field(
        1000, ge=0, description="08: training sentences per corpus; 0 is all"
    )
    incomplete_encoder: Literal["lstm", "frozen"] = Field(
        "lstm", description="08: the BiLSTM reads word vectors, or `pretrained`'s frozen outputs"
    )
    incomplete_preset: Literal["fast", "supplement"] = Field(
        "fast", description="08: batched with early stopping, or batches of 1 for 100 epochs"
    )
    incomplete_dev: Literal["complete", "partial"] = Field(
        "complete", description="08: `partial` removes entities from the dev split too"
    )
    methods: Annotated[tuple[Method, ...], BeforeValidator(as_list)] = Field(
        METHODS, min_length=1, description="08: the methods to train"
    )
    rho: Share = Field(
        0.5, description="08: the share of entities kept; in a partial corpus, your estimate of it"
    )
    rho_sweep: Annotated[tuple[Share, ...], BeforeValidator(as_list)] = Field(
        (0.2, 0.8), description="08: further values of rho, tried on the first corpus"
    )
    sweep_methods: Annotated[tuple[Method, ...], BeforeValidator(as_list)] = Field(
        ("complete", "simple", "entity_ratio"), description="08: those of `methods` that are swept"
    )
    removal: Removal = Field(
        "random", description="08: remove single entities, or all with the same surface form"
    )
    entity_ratio: Share | None = Field(
        None, description="08: the share of tokens inside entities; unset, it is estimated"
    )
    entity_ratio_penalty: Penalty = Field(
        "linear", description="08: a price on each expected entity token, or the published hinge"
    )
    folds: int = Field(2, ge=2, le=20, description="08: folds of the hard and soft methods")
