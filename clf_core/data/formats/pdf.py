"""The text layer of a PDF, and what was typed into its form fields and comments."""

import io
from collections.abc import Iterator
from typing import Any

from clf_core.data.formats.files import CorpusFile


def recognises(file: CorpusFile) -> bool:
    # Viewers allow some bytes before the header.
    return 0 <= file.first_block.find(b"%PDF-") <= (1024 if file.suffix == ".pdf" else 0)


def text_of(file: CorpusFile) -> str:
    try:
        from pypdf import PdfReader
    except ImportError:
        remedy = "Install it with: pip install 'clf-core[documents]'"
        raise file.error(None, f"is a PDF, which needs pypdf. {remedy}") from None
    reader = PdfReader(io.BytesIO(file.source.whole()))
    if reader.is_encrypted and not reader.decrypt(""):
        raise file.error(None, "is a PDF that needs a password. Save a copy without one.")
    pages = [page.extract_text() for page in reader.pages]
    text = "\n\n".join(["\n".join(pages), *_typed_in(reader)])
    if not text.strip():
        raise file.refusal("is a PDF with no text layer. Add one by OCR, as with ocrmypdf.")
    for number in (number for number, page in enumerate(pages, 1) if not page.strip()):
        file.note("page with no text layer passed over", None, f"page {number}")
    return text


def _typed_in(reader: Any) -> Iterator[str]:
    for name, field in (reader.get_fields() or {}).items():
        values = field.value if isinstance(field.value, list) else [field.value]
        # A tick box holds a name such as /Yes or /Off, and a signature holds no string.
        texts = [v.removeprefix("/") for v in values if isinstance(v, str) and v != "/Off"]
        if any(texts):
            yield f"{field.alternate_name or name}: {', '.join(texts)}"
    for page in reader.pages:
        for annotation in (each.get_object() for each in page.annotations or ()):
            if isinstance(annotation, dict) and "/Contents" in annotation:
                yield str(annotation["/Contents"])
