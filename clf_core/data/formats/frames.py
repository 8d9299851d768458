"""A pandas frame as records of plain Python values, and a model's answers as a frame."""

from collections.abc import Iterable, Iterator, Mapping
from typing import TYPE_CHECKING, Any

from clf_core.data.formats.columns import cell_text
from clf_core.data.formats.origin import Origin, Reading, shown
from clf_core.data.formats.tables import with_lists

if TYPE_CHECKING:
    from pandas import DataFrame
    from typing_extensions import TypeIs


def is_frame(value: object) -> "TypeIs[DataFrame]":
    """Without importing pandas, which is slow."""
    return hasattr(value, "itertuples")


def frame_records(frame: Any, origin: Origin) -> Iterator[dict[Any, Any]]:
    import pandas

    if any(name is not None and name not in frame.columns for name in frame.index.names):
        frame = frame.reset_index(allow_duplicates=True)
    if frame.columns.has_duplicates:
        repeated = list(frame.columns[frame.columns.duplicated()])
        raise origin.error(None, f"the columns {shown(repeated)} stand twice. Keep one of each.")

    def plain(value: Any) -> Any:
        if isinstance(value, str):
            return value
        if pandas.api.types.is_scalar(value) and pandas.isna(value):
            return None
        return value.tolist() if hasattr(value, "tolist") else value

    for number, values in enumerate(frame.itertuples(index=False, name=None), 1):
        yield with_lists(dict(zip(frame.columns, map(plain, values), strict=True)), origin, number)


def texts_of(frame: "DataFrame") -> Iterator[dict[str, Any]]:
    """A record a row, of only its text and spans. An empty cell is an empty text."""
    origin = Origin("the frame", Reading(lambda _: None))
    texts = [column for column in frame.columns if str(column).strip().lower() == "text"]
    if len(texts) != 1:
        raise origin.error(
            None,
            f"needs one column named 'text', and has {shown(list(frame.columns))}. Rename the one "
            "to read, or pass an annotated frame through read_corpus.",
        )
    wanted = frame.filter([*texts, "spans", "spans_in_words"]).rename(columns={texts[0]: "text"})
    for row in frame_records(wanted.reset_index(drop=True), origin):
        yield row | {"text": cell_text(row["text"])}


def with_spans(frame: "DataFrame", records: Iterable[Mapping[str, Any]]) -> "DataFrame":
    import pandas

    spans = pandas.Series([record["spans"] for record in records], dtype=object)
    return frame.assign(spans=spans.to_numpy())  # by position, since an index may repeat
