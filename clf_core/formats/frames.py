"""A pandas frame as records of plain Python values."""

from collections.abc import Iterator
from typing import Any

from clf_core.formats.origin import Origin, shown
from clf_core.formats.record_table import with_lists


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
