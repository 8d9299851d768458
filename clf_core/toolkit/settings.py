"""Every parameter of the notebooks and the commands, and the models that each one shapes."""

import os
import re
from collections.abc import Mapping, Sequence
from difflib import get_close_matches
from functools import cache
from typing import Annotated, Any, Literal, Self, get_args

from pydantic import (
    BeforeValidator,
    ConfigDict,
    Field,
    ValidationError,
    ValidationInfo,
    field_validator,
    model_validator,
)

from clf_core.support.errors import ClfError
from clf_core.support.importing import is_own
from clf_core.support.locations import MINILM
from clf_core.support.progress import say
from clf_core.support.versioned import Schema, describe_fault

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
Share = Annotated[float, Field(gt=0, le=1)]
TaggerMethod = Literal["concatenated", "weighted"]
TAGGER_METHODS: tuple[TaggerMethod, ...] = get_args(TaggerMethod)
Kind = Literal["typer", "tagger", "study"]
_OVER_A_HIERARCHY = {
    *("encoder", "hidden_size", "dropout", "epochs", "batch_size", "learning_rate", "rule"),
    *("corpus_balance", "parent_prior", "max_train_sentences", "mixed_precision"),
}
_FINE_TUNING = {"pretrained_learning_rate", "warm_start"}
_SHARED = (
    _OVER_A_HIERARCHY
    | _FINE_TUNING
    | {"pretrained", "glove", "pooling", "loss", "beta", "moved_share"}
)
_OF_TRAIN = {
    "out",
    "decisions",
    "split_seed",
    "max_dev_sentences",
    "uncovered_weight",
    "tagger_epochs",
}
_OF_A_SUITE = {"corpora", "max_test_sentences"}
_OF_A_NEW_MODEL = {"pretrained", "glove", "hidden_size"}
_BUILT_IN = {"encoder": ("frozen", "finetuned", "lstm"), "loss": ("marginal", "paper")}
_say_once = cache(say)


def as_list(value: Any) -> Any:
    if isinstance(value, str):
        return [item for part in value.strip("[]").split(",") if (item := part.strip(" '\""))]
    return [value] if isinstance(value, int | float) else value


Names = Annotated[tuple[str, ...], BeforeValidator(as_list)]


class Settings(Schema):
    """`None` leaves a value to the suite or to the encoder."""

    model_config = ConfigDict(allow_inf_nan=False)

    suite: str = Field("sample", description="`sample`, `open`, `wide`, `paper` or a YAML file")
    corpora: Names = Field((), description="use only these corpora of the suite")
    out: str = Field("", description="the run folder; `runs/<suite>` if empty")
    decisions: str = Field("", description="a decisions file that overrides the suite's own")
    auto_place: bool = Field(False, description="place undecided labels as the data suggests")
    rule: Literal["refined", "literal"] = Field(
        "refined", description="the candidate rule in training and scoring: `refined` or `literal`"
    )

    max_train_sentences: int | None = Field(
        None,
        ge=0,
        description="training sentences per corpus; 0 is all; by default, the corpus's cap",
    )
    max_dev_sentences: int = Field(1000, ge=0, description="dev sentences per corpus; 0 is all")
    max_test_sentences: int = Field(0, ge=0, description="test sentences per corpus; 0 is all")
    split_seed: int = Field(
        0, ge=0, description="seeds the splits and caps, so that `seed` can vary on fixed data"
    )

    encoder: str = Field(
        "frozen",
        description="`frozen` or `finetuned` (`pretrained`), the paper's `lstm`, or `module:name`",
    )
    pretrained: str = Field(
        MINILM, description="a Hugging Face name or folder, with safetensors and a fast tokenizer"
    )
    glove: str = Field("", description="a GloVe text file for the LSTMs' word vectors")
    loss: str = Field(
        "marginal", description="the saved typer's loss: `marginal`, `paper` or `module:name`"
    )
    beta: float = Field(0.4, ge=0, le=1, description="the ancestors' weight in the paper's loss")
    hidden_size: int = Field(512, ge=1, le=8192, description="units in the hidden layer")
    dropout: float = Field(0.4, ge=0, lt=1, description="dropout after the hidden layer")
    epochs: int | None = Field(None, ge=1, description="most epochs; by default, set by `encoder`")
    batch_size: int | None = Field(
        None, ge=1, description="mentions per batch; by default, set by `encoder`"
    )
    learning_rate: float | None = Field(
        None, gt=0, description="peak learning rate; by default, set by `encoder`"
    )
    pretrained_learning_rate: float | None = Field(
        None, gt=0, description="the transformer's peak rate; by default, set by its width"
    )
    warm_start: bool = Field(True, description="begin fine-tuning from the frozen model")
    mixed_precision: bool = Field(
        True, description="train, and encode the corpora, in bfloat16 where the hardware has it"
    )
    pooling: Literal["ends", "mean"] = Field(
        "ends", description="`ends` adds a mention's first and last token to its mean"
    )
    corpus_balance: float = Field(
        0.4, ge=0, le=1, description="at 0 all mentions weigh the same, and at 1 all corpora"
    )
    parent_prior: float = Field(
        0.65,
        ge=0,
        lt=1,
        description="the highest penalty on a fine type under a broad label; 0 turns it off",
    )
    moved_share: float = Field(
        0.05, ge=0, le=1, description="mention replacement adds this share of a typer's mentions"
    )
    seed: int = Field(
        0, ge=0, lt=2**32, description="seeds weights, order, dropout and the bootstrap"
    )
    device: str = Field(
        "auto", pattern=r"^(auto|cpu|cuda(:\d+)?)$", description="`auto`, `cpu` or `cuda[:N]`"
    )

    seeds: Annotated[
        tuple[Annotated[int, Field(ge=0, lt=2**32)], ...], BeforeValidator(as_list)
    ] = Field(
        (), description="06: train with each, and show mean and spread; empty is `seed` alone"
    )
    leave_one_out: bool = Field(
        True, description="06: also train the frozen model without each corpus"
    )
    resamples: int = Field(1000, ge=20, le=100_000, description="bootstrap resamples")
    show_text: bool = Field(
        True, description="if false, stored outputs and exports quote no corpus"
    )

    incomplete_corpora: Names = Field(
        (), description="08: corpora of the suite or the catalog; empty picks one of the suite"
    )
    incomplete_sentences: int = Field(
        1000, ge=0, description="08: training sentences per corpus; 0 is all"
    )
    incomplete_encoder: Literal["lstm", "frozen"] = Field(
        "lstm", description="08: the BiLSTM reads word vectors (`lstm`), or `frozen` outputs"
    )
    incomplete_preset: Literal["fast", "supplement"] = Field(
        "fast", description="08: `fast`, or the `supplement`'s batches of 1 for 100 epochs"
    )
    incomplete_dev: Literal["complete", "partial"] = Field(
        "complete", description="08: `partial` removes entities from the dev split too"
    )
    methods: Annotated[tuple[Method, ...], BeforeValidator(as_list)] = Field(
        METHODS, min_length=1, description="08: the methods to train"
    )
    rho: Share = Field(
        0.5, description="the share of the entities that 08 keeps, or that your partial text marks"
    )
    rho_sweep: Annotated[tuple[Share, ...], BeforeValidator(as_list)] = Field(
        (0.2, 0.8), description="08: further values of rho, tried on the first corpus"
    )
    sweep_methods: Annotated[tuple[Method, ...], BeforeValidator(as_list)] = Field(
        ("complete", "simple", "entity_ratio"), description="08: those of `methods` that are swept"
    )
    removal: Removal = Field(
        "random", description="08: remove `random` entities, or all of one `surface` form together"
    )
    entity_ratio: Share | None = Field(
        None, description="08: the share of tokens inside entities; by default, estimated"
    )
    folds: int = Field(2, ge=2, le=20, description="08: folds of the hard and soft methods")

    tagger_method: TaggerMethod = Field(
        "weighted", description="09: the saved tagger's method: `weighted` or `concatenated`"
    )
    tagger_methods: Annotated[tuple[TaggerMethod, ...], BeforeValidator(as_list)] = Field(
        TAGGER_METHODS, description="09: the methods that it is compared with"
    )
    uncovered_weight: float = Field(
        0.98, gt=0, le=1, description="a tagger's weight for an uncovered type in unmarked text"
    )
    tagger_epochs: int | None = Field(
        None, ge=1, description="a tagger's epochs; by default, as for `epochs`"
    )
    split_corpus: str = Field(
        "", description="09: the corpus to split three ways; empty picks the one with most labels"
    )
    split_sentences: int = Field(0, ge=0, description="09: its training sentences; 0 is all")

    name_list: str = Field("", description="11: your own list of names, as for `--names`")
    raw_text: str = Field("", description="11: the file or folder of text that goes with that list")
    text_to_tag: str = Field("", description="10 and 11: new text for the saved model to tag")

    @model_validator(mode="after")
    def _a_list_has_its_text(self) -> Self:
        if bool(self.name_list) != bool(self.raw_text):
            raise ValueError("name_list and raw_text go together, so give both")
        return self

    @model_validator(mode="before")
    @classmethod
    def _no_flag_for_a_number(cls, values: Any) -> Any:
        for name, value in values.items() if isinstance(values, dict) else ():
            field = cls.model_fields.get(name)
            if isinstance(value, bool) and field and "bool" not in str(field.annotation):
                raise ValueError(f"{name} does not take {value}")
        return values

    @field_validator("encoder", "loss")
    @classmethod
    def _ours_or_importable(cls, value: str, field: ValidationInfo) -> str:
        ours = _BUILT_IN[str(field.field_name)]
        if value not in ours and not re.fullmatch(r"[\w.]+:\w+", value):
            raise ValueError(f"it is {', '.join(ours)} or your own as module:name, not {value}")
        return value

    def most_sentences(self, split: str, train_cap: int) -> int:
        """The cap on a split of a corpus whose own cap is `train_cap`. 0 is none."""
        asked = self.max_train_sentences
        return {
            "train": train_cap if asked is None else asked,
            "dev": self.max_dev_sentences,
            "test": self.max_test_sentences,
        }[split]

    @property
    def reads_pretrained(self) -> bool:
        return self.encoder in ("frozen", "finetuned")

    @property
    def starts_warm(self) -> bool:
        return self.encoder == "finetuned" and self.warm_start

    def as_frozen(self) -> Self:
        """These settings with the frozen encoder, on its own schedule."""
        schedule = dict.fromkeys(("epochs", "tagger_epochs", "batch_size", "learning_rate"))
        return self.model_copy(update=schedule | {"encoder": "frozen"})

    @classmethod
    def parse(cls, values: Mapping[str, Any]) -> Self:
        """Validate parameters, which may be strings from a command line."""
        for name in values:
            if name not in cls.model_fields:
                close = get_close_matches(name, cls.model_fields, n=1)
                hint = f"Did you mean {close[0]}?" if close else "`clf parameters` lists them all."
                raise ClfError(f"unknown parameter {name}. {hint}")
        try:
            return cls.model_validate(
                {n: os.fspath(v) if isinstance(v, os.PathLike) else v for n, v in values.items()}
            )
        except ValidationError as error:
            faults = "; ".join(describe_fault(fault) for fault in error.errors())
            raise ClfError(f"bad parameter {faults}") from None


def applying(settings: Settings, kind: Kind) -> dict[str, Any]:
    """Of the settings that are not one notebook's own, those that this kind of model reads."""
    names = {"seed", "device"}
    if kind == "study":
        lstm = settings.incomplete_encoder == "lstm"
    else:
        lstm = settings.encoder == "lstm"
        names |= _OVER_A_HIERARCHY | (_FINE_TUNING if settings.encoder == "finetuned" else set())
        names |= {"pretrained_learning_rate"} if is_own(settings.encoder) else set()
    if kind == "typer":
        names |= {"loss", "beta", "moved_share", *(() if lstm else ["pooling"])}
    if kind == "tagger" and settings.tagger_epochs:
        names = names - {"epochs"} | {"tagger_epochs"}
    names.add("glove" if lstm and settings.glove else "pretrained")
    return settings.model_dump(include=names)


def unused_by_train(
    settings: Settings, *, has_start: bool, has_suite: bool, is_partial: bool
) -> list[str]:
    """Those that were given, and that `clf train` does not read."""
    read = applying(settings, "tagger").keys() | _OF_TRAIN | (_OF_A_SUITE if has_suite else set())
    read |= {"rho"} if is_partial else set()
    read -= {"warm_start", *(_OF_A_NEW_MODEL if has_start else ())}
    return sorted(settings.model_fields_set - read)


def report_unused(settings: Settings, kind: Kind) -> None:
    changed = settings.model_dump(include=_SHARED, exclude_defaults=True)
    if unused := sorted(changed.keys() - applying(settings, kind).keys()):
        verb = "has" if len(unused) == 1 else "have"
        _say_once(f"With these parameters, {', '.join(unused)} {verb} no effect on the {kind}.")


def split_parameters(words: Sequence[str]) -> tuple[list[str], dict[str, str]]:
    """A command's other words, and its `-p NAME VALUE`: typer cannot repeat an option of two."""
    others, parameters = [], {}
    while words:
        word, *words = words
        if word in ("-p", "--parameter") and len(words) >= 2:
            name, parameters[name], *words = words
        elif word.startswith("-"):
            raise ClfError(f"cannot use {word} here. A parameter is set with -p NAME VALUE.")
        else:
            others.append(word)
    return others, parameters
