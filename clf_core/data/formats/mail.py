"""The text of a mail, and the messages of an mbox. A Maildir is a folder of mails."""

import email
import re
from codecs import BOM_UTF8, BOM_UTF16_BE, BOM_UTF16_LE
from collections.abc import Iterator
from email.errors import InvalidBase64LengthDefect
from email.header import decode_header
from email.message import Message
from email.policy import compat32

from clf_core.data.formats import web_page
from clf_core.data.formats.files import CorpusFile
from clf_core.data.formats.origin import shown

_HEADERS = ("From", "Sender", "Reply-To", "To", "Cc", "Bcc", "Date", "Subject")
_AS_IT_WAS = compat32.clone(max_line_length=None, mangle_from_=False)
_ENVELOPE = re.compile(rb"(?m)^From \S+ .*\d:\d\d.*\n(?=[\w-]+:)")
_HEADER_BLOCK = re.compile(rb"(?:[\w-]+:.*\n(?:[ \t].*\n)*+)++")
# What mail programs write, and people who paste a mail into a text file do not.
_BY_A_PROGRAM = re.compile(
    rb"(?im)^(?:mime-version:|content-transfer-encoding:|message-id: *<)|=\?[\w-]+\?[bq]\?"
)
_ENCODED_PART = re.compile(r"(?im)^[> \t]*content-transfer-encoding: *(?:base64|quoted-printable)")


def kind_of(file: CorpusFile) -> str | None:
    """eml or mbox, whatever the file's name."""
    start = _bytes(file, file.first_block)
    if _ENVELOPE.match(start):
        return "mbox"
    headers = _HEADER_BLOCK.match(start)
    return "eml" if headers and _BY_A_PROGRAM.search(headers[0]) else None


def messages(file: CorpusFile) -> Iterator[bytes]:
    """The standard library's `mailbox` needs a path, which a pipe or a zip's member lacks."""
    for message in filter(None, _ENVELOPE.split(_bytes(file, file.source.whole()))):
        yield re.sub(rb"(?m)^>(?=>*From )", b"", message)


def text_of(file: CorpusFile, message: bytes | None = None) -> str:
    """Of the file, or of one of its `messages`."""
    content = message or _bytes(file, file.source.whole())
    return refusing_encoded(file, _message_text(email.message_from_bytes(content), file))


def refusing_encoded(file: CorpusFile, text: str) -> str:
    """The source of a mail, pasted into a text, would hide its names from the tagger."""
    if found := _ENCODED_PART.search(text):
        problem = f"holds part of a mail that is still encoded ({shown(found[0].strip())})"
        raise file.error(None, f"{problem}. Save that mail by itself, or give --format text.")
    return text


def _bytes(file: CorpusFile, content: bytes) -> bytes:
    if content.startswith((BOM_UTF16_LE, BOM_UTF16_BE)):  # an editor saved it
        content = content.decode("utf-16", errors="replace").encode()
    return re.sub(rb"\r(?!\n)", b"\n", content.removeprefix(BOM_UTF8).lstrip())


def _message_text(message: Message, file: CorpusFile) -> str:
    """The headers that name people, the body, and the text and mails that are part of it."""
    # Headers are read as text, since a parser of addresses drops all that it finds malformed.
    charset = next(filter(None, message.get_charsets()), None)
    pieces = [
        f"{name}: {_header_text(value, charset, file)}"
        for name in _HEADERS
        for own, value in message.raw_items()
        if own.lower() == name.lower()
    ]
    return "\n\n".join(filter(None, [*pieces, *_part_texts(message, file)]))


def _header_text(value: str, charset: str | None, file: CorpusFile) -> str:
    # In Latin-1, bytes that the sender did not encode come through `decode_header` unchanged.
    line = b" ".join(value.encode(errors="surrogateescape").split()).decode("latin-1")
    return "".join(
        file.decoded(piece.encode("latin-1") if isinstance(piece, str) else piece, own or charset)
        for piece, own in decode_header(line)
    )


def _part_texts(part: Message, file: CorpusFile) -> Iterator[str]:
    kind = part.get_content_type()
    transfer = str(part.get("Content-Transfer-Encoding", "")).strip().lower()
    if kind in ("message/rfc822", "message/global"):
        inner: Message = part.get_payload(0)  # type: ignore[assignment]
        if transfer in ("base64", "quoted-printable"):  # which the parser does not undo
            part.set_payload(inner.as_bytes(policy=_AS_IT_WAS))
            inner = email.message_from_bytes(_payload(part, transfer, file).lstrip())
        yield _message_text(inner, file)
    elif part.is_multipart():
        parts: list[Message] = part.get_payload()  # type: ignore[assignment]
        texts = ("\n\n".join(_part_texts(each, file)) for each in parts)
        if kind == "multipart/alternative":  # each says the same, the plainest first
            yield next((text for text in texts if text.strip()), "")
        else:
            yield from filter(None, texts)
    elif part.get_content_disposition() == "attachment" or not kind.startswith(
        ("text/plain", "text/html", "multipart/")
    ):
        name = _header_text(part.get_filename(kind), None, file)
        file.note("attachment passed over", None, shown(name))
    else:
        content, charset = _payload(part, transfer, file), part.get_content_charset()
        if kind == "text/html":
            charset = charset or web_page.declared_charset(content)
            yield web_page.shown_text(file.decoded(content, charset))
        else:
            yield file.decoded(content, charset).replace("\r\n", "\n")


def _payload(part: Message, transfer: str, file: CorpusFile) -> bytes:
    del part["Content-Transfer-Encoding"]
    part["Content-Transfer-Encoding"] = transfer  # a space after it would stop decoding
    content: bytes = part.get_payload(decode=True)  # type: ignore[assignment]
    if any(isinstance(defect, InvalidBase64LengthDefect) for defect in part.defects):
        raise file.error(None, "holds base64 that is cut short. Get a whole copy.")
    return content
