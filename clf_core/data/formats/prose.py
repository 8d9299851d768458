"""Documents as people keep them, for tagging: plain text, mail, a web page, Word or a PDF."""

from collections.abc import Callable, Iterator

from clf_core.data.formats import mail, pdf, web_page, word
from clf_core.data.formats.files import CorpusFile
from clf_core.data.formats.origin import NO_TEXT
from clf_core.support.errors import InputError
from clf_core.text.document import Document, PlainText

_BY_SUFFIX = {".eml": "eml", ".mbox": "mbox", ".html": "html", ".htm": "html", ".xhtml": "html"}


def _plain_text(file: CorpusFile) -> str:
    file.require_text()
    return file.text() if file.reading.format else mail.refusing_encoded(file, file.text())


_READERS: dict[str, tuple[str, Callable[..., str]]] = {
    "text": ("text", _plain_text),
    "eml": ("mail", mail.text_of),
    "html": ("web page", web_page.text_of),
    "docx": ("Word file", word.text_of),
    "pdf": ("PDF", pdf.text_of),
}
KINDS = ("mbox", *_READERS)


def kind_of(file: CorpusFile) -> str | None:
    """One of `KINDS`, or None for a file that may be a corpus or plain text."""
    if pdf.recognises(file):
        return "pdf"
    if file.binary:
        return "docx" if file.binary == "docx" else None
    if (format := file.reading.format) not in (None, "eml"):
        return format if format in KINDS else None
    found = mail.kind_of(file) or format or _BY_SUFFIX.get(file.suffix)
    return found or ("html" if web_page.recognises(file) else None)


def read(file: CorpusFile, kind: str) -> Iterator[Document]:
    """A record for the file, or one for each message of a mailbox."""
    if kind != "mbox":
        yield _document(file, kind)
        return
    for number, message in enumerate(mail.messages(file), 1):
        file.record = f"message {number}"
        try:
            yield file.reading.within(file.record, _document(file, "eml", message))
        except InputError as error:
            file.reading.fail(error)


def _document(file: CorpusFile, kind: str, *message: bytes) -> PlainText:
    name, text_of = _READERS[kind]
    with file.explaining(f"cannot be read as a {name}"):
        text = text_of(file, *message)
    if not text.strip():
        file.note(NO_TEXT)
    return PlainText(text, group=file.group_prefix)
