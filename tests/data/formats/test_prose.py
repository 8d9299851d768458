"""Mail, web pages, Word files and PDFs, as `clf predict` reads them."""

import base64
import io
import quopri
import sys
import zipfile
from email.message import EmailMessage

import pytest

from clf_core import ClfError, read_corpus
from clf_core.data.formats.reading import iter_documents
from tests.data.formats.file_helpers import saved

PAGE = (
    "<html><style>p {}</style><script>var Bob</script><p>Ask <b>Zoë</b> at A &amp; B.</p>"
    "<table><tr><td>Ann Lee</td><td>Oslo</td></tr></table></html>" + "<div>" * 300 + "Late"
)


def read(path, **options):
    notes = []
    documents = list(iter_documents(path, on_note=notes.append, unmarked=True, **options))
    return [each.text for each in documents], [f"{n.kind}: {n.detail}" for n in notes]


def lines(text):
    return [line.strip() for line in text.splitlines() if line.strip()]


def mail(body="Pay €12,400 to Zoë.", **options):
    message = EmailMessage()
    message["From"], message["Cc"] = "Zoë Adu <z@example.org>", '"Lee, Ann" <a@example.org>'
    message["Message-ID"] = "<1@example.org>"
    message.set_content(body, **options)
    return message


def word_file(
    document, space="http://schemas.openxmlformats.org/wordprocessingml/2006/main", **parts
):
    content = io.BytesIO()
    with zipfile.ZipFile(content, "w") as archive:
        for name, xml in {"document": document, **parts}.items():
            archive.writestr(f"word/{name}.xml", f'<w:{name} xmlns:w="{space}">{xml}</w:{name}>')
    return content.getvalue()


def paragraph(*runs):
    return f"<w:p>{''.join(f'<w:r><w:t>{run}</w:t></w:r>' for run in runs)}</w:p>"


def pdf(*pages):
    from pypdf import PdfWriter
    from pypdf.generic import ContentStream, DictionaryObject, NameObject

    def named(**entries):
        return DictionaryObject({NameObject(f"/{key}"): value for key, value in entries.items()})

    writer, content = PdfWriter(), io.BytesIO()
    for text in pages:
        page, stream = writer.add_blank_page(200, 200), ContentStream(None, None)
        font = named(Subtype=NameObject("/Type1"), BaseFont=NameObject("/Helvetica"))
        page[NameObject("/Resources")] = named(Font=named(F=font))
        stream.set_data(f"BT /F 9 Tf 9 99 Td ({text}) Tj ET".encode())
        page.replace_contents(stream)
    writer.write(content)
    return content.getvalue()


@pytest.mark.parametrize("charset", ["utf-8", "cp1252"])
@pytest.mark.parametrize("cte", ["quoted-printable", "base64", "8bit"])
def test_a_mail_is_decoded_and_its_names_are_text(tmp_path, cte, charset):
    [text], notes = read(saved(tmp_path, "a.eml", bytes(mail(cte=cte, charset=charset))))
    assert not notes
    assert lines(text) == [
        *("From: Zoë Adu <z@example.org>", 'Cc: "Lee, Ann" <a@example.org>', "Pay €12,400 to Zoë.")
    ]


def test_a_space_after_the_transfer_encoding_changes_nothing(tmp_path):
    path = saved(tmp_path, "a.eml", "Content-Transfer-Encoding: quoted-printable \n\nA=20B")
    assert read(path) == (["A B"], [])


def test_a_mail_gives_one_body_and_its_attached_mails_and_notes_the_rest(tmp_path):
    message = mail("Plain.")
    message.add_alternative("<p>Rich.</p>", subtype="html")
    message.add_attachment(mail("<p>Inner &amp; rich.</p>", subtype="html"))
    message.add_attachment(b"1", "application", "pdf", filename="lease.pdf")
    [text], notes = read(saved(tmp_path, "a.eml", bytes(message)))
    assert lines(text)[2::3] == ["Plain.", "Inner & rich."]
    assert notes == ["attachment passed over: 'lease.pdf'"]


@pytest.mark.parametrize("name", ["a.html", "page"])
def test_a_page_is_what_a_browser_shows(tmp_path, name):
    [text], _ = read(path := saved(tmp_path, name, PAGE))
    assert lines(text) == ["Ask Zoë at A & B.", "Ann Lee", "Oslo", "Late"]
    assert read(path, format="text") == ([PAGE], [])


def test_a_word_file_has_its_tables_and_whole_words(tmp_path):
    cells = "".join(f"<w:tc>{paragraph(cell)}</w:tc>" for cell in ("Oslo", "Lima"))
    body = f"{paragraph('Ann L', 'ee &amp; Zoë')}<w:tbl><w:tr>{cells}</w:tr></w:tbl>"
    content = word_file(body, footnotes=paragraph("Note"), header1=paragraph("Head"))
    [text], _ = read(saved(tmp_path, "a.docx", content))
    assert text.split("\n\n") == ["Head", "Ann Lee & Zoë", "Oslo", "Lima", "Note"]


def test_a_pdf_says_which_pages_have_no_text(tmp_path):
    [text], notes = read(saved(tmp_path, "a.pdf", pdf("Ann Lee", "", "Oslo")))
    assert lines(text) == ["Ann Lee", "Oslo"]
    assert notes == ["page with no text layer passed over: page 2"]


def test_a_folder_of_documents_goes_on_past_a_scan(tmp_path):
    files = {"a.docx": word_file(paragraph("A")), "b.pdf": pdf(""), "c.pdf": pdf("C"), "d.htm": "D"}
    for name, content in files.items():
        saved(tmp_path, name, content)
    assert read(tmp_path) == (["A", "C", "D"], ["file passed over: is a PDF with no text layer"])


@pytest.mark.parametrize(
    ("name", "content", "problem"),
    [
        ("a.pdf", pdf(""), "no text layer"),
        ("a.pdf", b"%PDF-1.4 cut short", "cannot be read as a PDF"),
        ("a.docx", word_file("<w:p>"), "cannot be read as a Word file"),
    ],
    ids=["scan", "damaged PDF", "damaged Word file"],
)
def test_a_bad_file_is_refused_by_name(tmp_path, name, content, problem):
    with pytest.raises(ClfError, match=f"{name}.*{problem}"):
        read(saved(tmp_path, name, content))


def test_without_the_extra_it_says_what_to_install(tmp_path, monkeypatch):
    path = saved(tmp_path, "a.pdf", pdf("Oslo"))
    monkeypatch.setitem(sys.modules, "pypdf", None)
    with pytest.raises(ClfError, match=r"a\.pdf.*needs pypdf.*clf-core\[documents\]"):
        read(path)


def test_a_document_is_no_corpus(tmp_path):
    with pytest.raises(ClfError, match="is a PDF"):
        read_corpus(saved(tmp_path, "a.pdf", pdf("Oslo")))


def test_the_only_text_in_a_folder_is_named_by_its_file(tmp_path):
    (tmp_path / "note.txt").write_text("Please call Helen about the lease.")
    assert [each.group for each in iter_documents(tmp_path, on_note=print, unmarked=True)] == [
        "note.txt"
    ]


@pytest.mark.parametrize("line_end", [b"\n", b"\r\n", b"\r"])
def test_an_mbox_gives_each_message_and_a_bad_one_costs_only_itself(tmp_path, line_end):
    cut = b"Content-Transfer-Encoding: base64\n\nQW5uI\n"
    messages = bytes(mail("Zoë.", cte="base64")), cut, b"Subject: x\n\nFrom Ann.\n>From Bo.\n"
    content = b"".join(b"From - Tue Mar  5 10:00:00 2024\n%s\n" % each for each in messages)
    failures = []
    texts, _ = read(
        saved(tmp_path, "Inbox", content.replace(b"\n", line_end)), on_error=failures.append
    )
    assert [lines(text)[-2:] for text in texts] == [
        ['Cc: "Lee, Ann" <a@example.org>', "Zoë."],
        ["From Ann.", "From Bo."],
    ]
    assert [each.problem[:33] for each in failures] == ["message 2: holds base64 that is c"]


def test_a_maildir_is_read_with_its_hidden_folders(tmp_path):
    for name in ("cur/1.host:2,S", ".Sent/cur/2.host"):
        saved(tmp_path, name, bytes(mail("Zoë.", cte="base64")))
    assert [lines(text)[-1] for text in read(tmp_path)[0]] == ["Zoë.", "Zoë."]


@pytest.mark.parametrize(
    ("transfer", "encode"),
    [("base64", base64.encodebytes), ("quoted-printable", quopri.encodestring)],
)
def test_a_forwarded_mail_is_decoded(tmp_path, transfer, encode):
    head = f"Content-Type: message/rfc822\nContent-Transfer-Encoding: {transfer}\n\n"
    [text], _ = read(saved(tmp_path, "a.eml", head.encode() + encode(bytes(mail(cte="base64")))))
    assert lines(text)[::2] == ["From: Zoë Adu <z@example.org>", "Pay €12,400 to Zoë."]


@pytest.mark.parametrize(
    "value", ["Ann <a@x.org>; Bo <b@x.org>", "a@x.org (Ann Lee)", "Ann <a@", '"', "Zoë <z@x.org>"]
)
def test_a_header_stays_as_it_was_written(tmp_path, value):
    assert read(saved(tmp_path, "a.eml", f"To: {value}\n\nHi")) == ([f"To: {value}\n\nHi"], [])


@pytest.mark.parametrize(
    ("charset", "encoding", "body"),
    [
        ("iso-8859-1", "cp1252", "It’s €5"),
        ("windows-874", "cp874", "สมชาย"),
        ("unknown-8bit", "utf-8", "Zoë"),
        ("unknown-8bit", "ascii", "Ann"),
        ("us-ascii", "utf-8", "Zoë"),
        ("utf-7", "utf-7", "Zoë"),
    ],
)
def test_a_charset_means_what_it_does_in_a_browser(tmp_path, charset, encoding, body):
    word = f"=?{charset}?b?{base64.b64encode(body.encode(encoding)).decode()}?="
    head = f"Subject: {word}\nContent-Type: text/plain; charset={charset}\n\n"
    path = saved(tmp_path, "a.eml", head.encode() + body.encode(encoding))
    assert read(path) == ([f"Subject: {body}\n\n{body}"], [])


@pytest.mark.parametrize(
    ("content", "problem"),
    [(r"{\rtf1 Jos\'e9}", "is RTF"), (f"See below.\n\n{mail(cte='base64')}", "still encoded")],
)
def test_what_is_encoded_does_not_pass_for_text(tmp_path, content, problem):
    with pytest.raises(ClfError, match=problem):
        read(saved(tmp_path, "a.txt", content))


@pytest.mark.parametrize(
    "head", ['<meta charset="iso-8859-2">', '<?xml version="1.0" encoding="iso-8859-2"?><title/>']
)
def test_a_page_names_its_charset_and_its_blocks_stay_apart(tmp_path, head):
    page = f"{head}<center>Łódź</center><center>Ann</center><button>Bo</button>"
    [text], notes = read(saved(tmp_path, "a.xhtml", page.encode("iso-8859-2")))
    assert (lines(text), notes) == (["Łódź", "Ann", "Bo"], [])


def test_strict_word_with_a_hyphen_a_text_box_and_a_tracked_move(tmp_path):
    box = f"<w:txbxContent>{paragraph('Ask Bo')}</w:txbxContent>"
    both = f"<w:Choice>{box}</w:Choice><w:Fallback>{box}</w:Fallback>"
    body = (
        f"<w:p><w:t>3</w:t><w:noBreakHyphen/><w:AlternateContent>{both}</w:AlternateContent>"
        "<w:moveFrom><w:t>gone</w:t></w:moveFrom><w:t>5 boxes</w:t></w:p>"
    )
    content = word_file(body, "http://purl.oclc.org/ooxml/wordprocessingml/main")
    assert read(saved(tmp_path, "a.docx", content)) == (["3-5 boxes\n\nAsk Bo"], [])


def test_a_word_file_is_refused_by_its_unpacked_size(tmp_path, monkeypatch):
    monkeypatch.setattr("clf_core.data.formats.word.MAX_WORD_BYTES", 1000)
    with pytest.raises(ClfError, match="unpacks to over 1,000 bytes"):
        read(saved(tmp_path, "a.docx", word_file(paragraph("A") * 100)))


def test_a_pdf_form_is_read_unless_it_needs_a_password_to_open(tmp_path):
    from pypdf import PdfWriter
    from pypdf.generic import ArrayObject, DictionaryObject, NameObject, TextStringObject

    def form(password):
        writer = PdfWriter(clone_from=io.BytesIO(pdf("Permit")))
        entries = {"/T": "Name", "/V": "Ann Lee"}
        field = DictionaryObject({NameObject(k): TextStringObject(v) for k, v in entries.items()})
        fields = DictionaryObject({NameObject("/Fields"): ArrayObject([writer._add_object(field)])})
        writer.root_object[NameObject("/AcroForm")] = fields
        writer.encrypt(password, "owner", algorithm="AES-128")
        writer.write(tmp_path / "a.pdf")
        return tmp_path / "a.pdf"

    assert lines(read(form(""))[0][0]) == ["Permit", "Name: Ann Lee"]
    with pytest.raises(ClfError, match="needs a password"):
        read(form("user"))


@pytest.mark.parametrize(("name", "content"), [("a.docx", word_file("")), ("a.html", "<img>")])
def test_a_document_without_text_is_noted(tmp_path, name, content):
    assert read(saved(tmp_path, name, content))[1] == ["document with no text: "]
