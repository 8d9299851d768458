"""Documents as people keep them, for tagging: the text of mail, a web page, Word or a PDF."""

import warnings
from collections.abc import Callable, Iterator
from contextlib import contextmanager

from clf_core.data.formats import mail, pdf, web_page, word
from clf_core.data.formats.files import CorpusFile
from clf_core.data.formats.origin import NO_TEXT, shown
from clf_core.data.formats.sources import ZIP_MAGIC
from clf_core.support.errors import ClfError, InputError
from clf_core.text.document import Document, PlainText

_BY_SUFFIX = {".eml": "eml", ".mbox": "mbox", ".html": "html", ".htm": "html", ".xhtml": "html"}
_READERS: dict[str, tuple[str, Callable[[CorpusFile], str]]] = {
    "eml": ("mail", mail.text_of),
    "html": ("web page", web_page.text_of),
    "docx": ("Word file", word.text_of),
    "pdf": ("PDF", pdf.text_of),
}
KINDS = ("mbox", *_READERS)


def kind_of(file: CorpusFile, format: str | None) -> str | None:
    """One of `KINDS`, or None for a file that is no such document."""
    if pdf.recognises(file):
        return "pdf"
    if file.first_block.startswith(ZIP_MAGIC):
        return "docx" if word.recognises(file) else None
    if format and format != "eml":
        return format if format in KINDS else None
    found = mail.kind_of(file) or format or _BY_SUFFIX.get(file.suffix)
    return found or ("html" if web_page.recognises(file) else None)


def read(file: CorpusFile, kind: str) -> Iterator[Document]:
    """A record for the file, or one for each message of a mailbox."""
    if kind != "mbox":
        name, text_of = _READERS[kind]
        with _explaining(file, name):
            text = text_of(file)
        yield plain_text(file, text)
        return
    for number, message in enumerate(mail.messages(file), 1):
        file.record = f"message {number}"
        try:
            with _explaining(file, "mail"):
                text = mail.text_of(file, message)
        except InputError as error:
            file.reading.fail(error)
        else:
            yield file.reading.within(file.record, plain_text(file, text))


def plain_text(file: CorpusFile, text: str) -> PlainText:
    if not text.strip():
        file.note(NO_TEXT)
    return PlainText(text, group=file.group_prefix)


@contextmanager
def _explaining(file: CorpusFile, kind: str) -> Iterator[None]:
    try:
        with warnings.catch_warnings(action="ignore"):  # about styles and numbering
            yield
    except ImportError as error:
        remedy = "Install it with: pip install 'clf-core[documents]'"
        raise file.error(None, f"is a {kind}, which needs {error.name}. {remedy}") from None
    except ClfError:
        raise
    except Exception as error:  # A damaged file surfaces as almost any kind of exception.
        problem = f"cannot be read as a {kind} ({shown(str(error))}). Get a whole copy."
        raise file.error(None, problem) from None
