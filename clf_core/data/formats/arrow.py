"""Parquet and Arrow files, as Hugging Face data sets and pandas save them."""

import json
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from typing import Any

from clf_core.data.formats import records
from clf_core.data.formats.files import CorpusFile
from clf_core.data.formats.huggingface import class_names
from clf_core.data.formats.origin import Names, Origin, shown
from clf_core.data.formats.sources import check_expansion
from clf_core.text.document import Document

PARQUET_MAGIC = b"PAR1\x15"
ARROW_MAGIC = (b"ARROW1\0", b"\xff\xff\xff\xff")
_BATCH_ROWS = 1000


class _DescribedFile(Origin):
    """A file whose schema may name its integer tags."""

    def __init__(self, file: CorpusFile, metadata: dict[bytes, bytes] | None) -> None:
        super().__init__(file.name, file.reading)
        self.file, self.info = file, None
        with suppress(ValueError, RecursionError):
            self.info = json.loads((metadata or {}).get(b"huggingface", b"null"))

    def tag_names_for(self, column: str) -> Names | None:
        given = self.reading.tag_names
        return given or class_names(self.info, column) or self.file.tag_names_for(column)


def read(file: CorpusFile, shape: str | None = None) -> Iterator[Document]:
    with _explaining(file):
        schema, batches = _open(file)
        origin = _DescribedFile(file, schema.metadata)
    return records.read(origin, enumerate(_rows(file, batches), 1), shape)


def _open(file: CorpusFile) -> tuple[Any, Iterator[Any]]:
    import pyarrow
    import pyarrow.parquet

    content = pyarrow.BufferReader(file.source.whole())
    if file.first_block.startswith(b"ARROW1"):
        stored = pyarrow.ipc.open_file(content)
        return stored.schema, map(stored.get_batch, range(stored.num_record_batches))
    if file.first_block.startswith(ARROW_MAGIC):
        stream = pyarrow.ipc.open_stream(content)
        return stream.schema, iter(stream)
    parquet = pyarrow.parquet.ParquetFile(content)
    groups = map(parquet.metadata.row_group, range(parquet.num_row_groups))
    check_expansion(file.name, file.source.size, sum(group.total_byte_size for group in groups))
    return parquet.schema_arrow, parquet.iter_batches(_BATCH_ROWS, use_threads=False)


def _rows(file: CorpusFile, batches: Iterator[Any]) -> Iterator[object]:
    with _explaining(file):
        for batch in batches:
            # Arrow trusts the offsets in a file; damaged ones would crash the process.
            batch.validate(full=True)
            for start in range(0, batch.num_rows, _BATCH_ROWS):
                yield from batch.slice(start, _BATCH_ROWS).to_pylist()


@contextmanager
def _explaining(file: CorpusFile) -> Iterator[None]:
    import pyarrow

    try:
        yield
    except (pyarrow.ArrowException, OSError, OverflowError, ValueError) as error:
        raise file.error(
            None, f"is not whole Parquet or Arrow ({shown(str(error))}). Get or save it again."
        ) from None
