"""A model as users call it: records in, records out."""

import re
from collections.abc import Iterable, Iterator, Mapping
from pathlib import Path
from typing import TYPE_CHECKING, Any, overload

from clf_core.data.formats.frames import is_frame, texts_of, with_spans
from clf_core.fast.bert import is_plain_bert
from clf_core.fast.devices import resolve_device
from clf_core.fast.int8 import is_available
from clf_core.fast.layers import Precision
from clf_core.method.model.encoders import Encoder, TransformerEncoder
from clf_core.method.model.model import Model
from clf_core.support.errors import ClfError
from clf_core.support.locations import FAST_TAGGER, SHIPPED_TAGGER
from clf_core.support.progress import say
from clf_core.text.document import Document, Mention, Unmarked
from clf_core.toolkit.predicting.predictor import Predictor, Record, as_documents, matcher_for
from clf_core.toolkit.predicting.readout import Labels
from clf_core.toolkit.saving.folder import read_model, save_model

if TYPE_CHECKING:
    from pandas import DataFrame


class Typer(Model):
    """A model that types the spans of users' records.

    Wherever it is taken, `threshold` backs off to the deepest ancestor that is at least so
    probable, `labels` names a source corpus or some types, by whose names `type` is then given,
    `nested` also finds the mentions inside others, and `link=False` gives each sentence's own
    answers. `names` and `patterns` are matched beside the model: each is a file, a frame, or a
    mapping from labels to their entries.
    """

    _last: tuple[object, Predictor] | None = None

    @overload
    def predict(self, records: "DataFrame", **options: Any) -> "DataFrame": ...
    @overload
    def predict(
        self, records: Iterable[Document | Mapping[str, Any]], **options: Any
    ) -> Iterator[Record]: ...
    def predict(  # type: ignore[misc]  # the options are spelt out once
        self,
        records: "Iterable[Document | Mapping[str, Any]] | DataFrame",
        *,
        threshold: float | None = None,
        labels: Labels = None,
        nested: bool = False,
        names: Any = (),
        patterns: Any = (),
        link: bool = True,
    ) -> "Iterator[Record] | DataFrame":
        """Yield each record with `type` and `score` added to its spans, a batch at a time.

        A tagger first finds the spans of a record that has none to type. A frame with a
        column `text` gives a copy of itself with a column `spans`.
        """
        matcher = matcher_for(self, names, patterns)
        predict = self._predictor(
            threshold=threshold, labels=labels, nested=nested, link=link, matcher=matcher
        )
        if is_frame(records):
            return with_spans(records, predict(texts_of(records)))
        return predict(records)

    def type_of(
        self, text: str, mention: str, *, threshold: float | None = None, labels: Labels = None
    ) -> tuple[str, float]:
        """The type and score of the first occurrence of `mention` in `text`."""
        [record] = self.predict([marked(text, mention)], threshold=threshold, labels=labels)
        return record["spans"][0]["type"], record["spans"][0]["score"]

    def save(self, folder: str | Path) -> None:
        save_model(self, Path(folder))

    def _predictor(self, **options: Any) -> Predictor:
        """The last one is kept, since making one takes longer than tagging a sentence."""
        tree, matcher = self.hierarchy, options["matcher"]
        made_of = repr((options, self.calibration, self.patterns)), matcher, tree, {**tree.mapping}
        if (last := self._last) is None or last[0] != made_of:
            last = self._last = made_of, Predictor(self, **options)
        return last[1]

    def __getstate__(self) -> dict[str, Any]:
        return vars(self) | {"_last": None}


class Tagger(Typer):
    """One that also finds spans. Its methods take the options of `predict`."""

    def tag(self, text: str, **options: Any) -> Record:
        """A record of `text` and its `spans`: offsets, `text`, `type`, `score` and `entity`."""
        if not isinstance(text, str):
            raise ClfError(
                f"tag takes a string, not a {type(text).__name__}. For many, use tag_all."
            )
        return next(self.tag_all([text], **options))

    def tag_all(
        self, texts: Iterable[str | Document | Mapping[str, Any]], **options: Any
    ) -> Iterator[Record]:
        """As `tag`, a batch at a time. A record keeps its other keys; its spans are replaced."""
        if isinstance(texts, str):
            raise ClfError("tag_all takes a list of texts. For one, use tag.")
        if is_frame(texts):
            raise ClfError("tag_all takes a list of texts. For a frame, use predict.")
        documents = as_documents(Document(t) if isinstance(t, str) else t for t in texts)
        return self.predict((Unmarked(d.text, (), d.group, d.extra) for d in documents), **options)


def for_records(model: Model, **parts: Any) -> Typer:
    return (Tagger if model.finds_spans else Typer).of(model, **parts)


@overload
def load_model(folder: None = None, **options: Any) -> Tagger: ...


@overload
def load_model(folder: str | Path, **options: Any) -> Typer: ...


def load_model(  # type: ignore[misc]  # the options are spelt out once
    folder: str | Path | None = None,
    *,
    device: str = "auto",
    int8: bool | None = None,
    fast: bool = False,
) -> Typer:
    """A saved typer or tagger; with no folder, the shipped tagger, or with `fast` the small one.

    No code in the folder is run. Only the shipped tagger downloads anything: its encoder, once.
    Unless `int8` says otherwise, the shipped taggers use it on an x86 processor.
    """
    if fast and folder is not None:
        raise ClfError("only the shipped tagger has a fast version. For your own, use int8.")
    shipped = FAST_TAGGER if fast else SHIPPED_TAGGER
    device = resolve_device("cpu" if int8 and device == "auto" else device)
    if int8 and device != "cpu":
        raise ClfError("int8 runs on the CPU. Set device to cpu, or leave int8 out.")
    model = read_model(shipped if folder is None else Path(folder).expanduser()).to(device)
    if folder is None:
        model.about["int8"] = True  # its cost was measured. A saved copy then answers alike
    if int8 is None:
        int8 = model.about.get("int8") and device == "cpu" and is_available()
    if int8:
        model.precision = _int8_for(model.encoder)
    return for_records(model)


def _int8_for(encoder: Encoder) -> Precision:
    config = encoder.transformer.model.config if isinstance(encoder, TransformerEncoder) else None
    if not (config and is_plain_bert(config)):
        kind = config.model_type if config else encoder.kind
        raise ClfError(
            f"int8 is for plain BERT and RoBERTa encoders, not this {kind}. Leave int8 out."
        )
    if not is_available():
        say("This torch has no int8 for this processor, so the model predicts in float32.")
    return "int8" if is_available() else "float32"


def marked(text: str, *mentions: str) -> Document:
    """`text` with the first occurrence of each mention marked, as a whole word if there is one."""
    found = []
    for mention in mentions:
        if not mention.strip() or mention not in text:
            raise ClfError(f"the mention {mention!r} is not in the text. Copy it exactly.")
        word = re.search(rf"(?<!\w){re.escape(mention)}(?!\w)", text)
        start = word.start() if word else text.index(mention)
        found.append(Mention(start, start + len(mention)))
    return Document(text, tuple(sorted(found)))
