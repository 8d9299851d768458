"""Which settings shape which kind of model. They key its cache entry, and the rest are reported."""

from functools import cache
from typing import Any, Literal

from clf_core.settings import Settings
from clf_core.support.progress import say

Kind = Literal["typer", "tagger", "study"]
_OVER_A_HIERARCHY = {
    *("encoder", "hidden_size", "dropout", "epochs", "batch_size", "learning_rate", "rule"),
    *("corpus_balance", "narrow_labels", "parent_prior", "inherit_weights", "read_definitions"),
    "max_train_sentences",
}
_FINE_TUNING = {"pretrained_learning_rate", "warm_start", "mixed_precision"}
_SHARED = _OVER_A_HIERARCHY | _FINE_TUNING | {"pretrained", "glove", "pooling", "loss", "beta"}
_say_once = cache(say)


def applying(settings: Settings, kind: Kind) -> dict[str, Any]:
    """Of the settings that are not one notebook's own, those that this kind of model reads."""
    names = {"seed", "device"}
    if kind == "study":
        lstm = settings.incomplete_encoder == "lstm"
    else:
        lstm = settings.encoder == "lstm"
        names |= _OVER_A_HIERARCHY | (_FINE_TUNING if settings.encoder == "finetuned" else set())
    if kind == "typer":
        names |= {"loss", "beta"} if lstm else {"loss", "beta", "pooling"}
    if kind == "tagger" and settings.tagger_epochs:
        names.remove("epochs")
    names.add("glove" if lstm and settings.glove else "pretrained")
    if "read_definitions" in names and settings.read_definitions:
        names.add("pretrained")
    return settings.model_dump(include=names)


def report_unused(settings: Settings, kind: Kind) -> None:
    changed = settings.model_dump(include=_SHARED, exclude_defaults=True)
    if unused := sorted(changed.keys() - applying(settings, kind).keys()):
        verb = "has" if len(unused) == 1 else "have"
        _say_once(f"With these parameters, {', '.join(unused)} {verb} no effect on the {kind}.")
