"""Parquet and Arrow files, as Hugging Face data sets and pandas save them."""

import json
from collections.abc import Iterator
from contextlib import suppress

from clf_core.data.formats.files import CorpusFile
from clf_core.data.formats.sources import check_expansion

_BATCH_ROWS = 1000


def rows(file: CorpusFile) -> Iterator[object]:
    import pyarrow
    import pyarrow.parquet

    content = pyarrow.BufferReader(file.source.whole())
    if file.first_block.startswith(b"ARROW1"):
        stored = pyarrow.ipc.open_file(content)
        schema, batches = stored.schema, map(stored.get_batch, range(stored.num_record_batches))
    elif file.binary == "arrow":
        stored = pyarrow.ipc.open_stream(content)
        schema, batches = stored.schema, stored
    else:
        stored = pyarrow.parquet.ParquetFile(content)
        groups = map(stored.metadata.row_group, range(stored.num_row_groups))
        check_expansion(file.name, file.source.size, sum(group.total_byte_size for group in groups))
        schema, batches = stored.schema_arrow, stored.iter_batches(_BATCH_ROWS, use_threads=False)
    with suppress(ValueError, RecursionError):
        file.dataset_info = json.loads((schema.metadata or {}).get(b"huggingface", b"null"))
    for batch in batches:
        # Arrow trusts the offsets in a file; damaged ones would crash the process.
        batch.validate(full=True)
        for start in range(0, batch.num_rows, _BATCH_ROWS):
            yield from batch.slice(start, _BATCH_ROWS).to_pylist()
