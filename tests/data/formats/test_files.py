import gzip
import io
import json
import subprocess
import sys
import tracemalloc
import zipfile
from itertools import islice

import pyarrow as pa
import pytest

from clf_core.data.formats import sources
from clf_core.data.formats.reading import iter_documents, read_corpus, summarise_notes
from clf_core.support import limits
from clf_core.support.errors import InputError
from clf_core.text.document import Note
from tests.data.formats.file_helpers import json_lines, mentions, note_counts, refusal, saved, texts

CONLL = "Señora\tO\nMüller\tB-PER\nin\tO\nGenève\tB-LOC\n"
TRUTH = [("Müller", "PER"), ("Genève", "LOC")]


def zipped(members):
    content = io.BytesIO()
    with zipfile.ZipFile(content, "w", zipfile.ZIP_DEFLATED) as archive:
        for name, member in members.items():
            archive.writestr(name, member)
    return content.getvalue()


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-32", "cp1252"])
def test_encodings(tmp_path, encoding):
    corpus = read_corpus(saved(tmp_path, "a", CONLL.encode(encoding)))
    assert mentions(corpus) == TRUTH
    assert note_counts(corpus)["encoding guessed"] == (encoding == "cp1252")


@pytest.mark.parametrize("token", ["é", "ß€", "東", "🙂", "Ã©", "\x1b[1m§", "coding:latin-1é"])
def test_short_utf8_is_utf8(tmp_path, token):
    assert texts(read_corpus(saved(tmp_path, "a", f"{token}\tO"))) == [token]


def test_the_encoding_can_be_named(tmp_path):
    path = saved(tmp_path, "a", "w\tO\nŁodzi\tB-LOC\n".encode("cp1250"))
    assert mentions(read_corpus(path, encoding="windows-1250")) == [("Łodzi", "LOC")]
    assert refusal(path, encoding="utf-8").line == 2
    assert "no known encoding" in refusal(path, encoding="base64").problem


@pytest.mark.parametrize("size", [64, 68, 72, 76])
@pytest.mark.parametrize("encoding", ["utf-8", "utf-16"])
def test_characters_and_line_ends_across_blocks(tmp_path, monkeypatch, size, encoding):
    monkeypatch.setattr(sources, "BLOCK_BYTES", size)
    content = "東京\tB-LOC\r\n🙂é\tO\r\n" * 200
    assert texts(read_corpus(saved(tmp_path, "a", content.encode(encoding)))) == [
        " ".join(["東京 🙂é"] * 200)
    ]


def test_gzip_zip_and_paths_into_a_zip(tmp_path):
    packed = gzip.compress(CONLL.encode())
    members = {"set/train/a.gz": packed, "set/test/b": "x\tB-Y", "__MACOSX/._b": "\0"}
    archive = saved(tmp_path, "set.zip", zipped(members))
    for source in (
        saved(tmp_path, "a.gz", packed),
        archive / "set/train",
        archive / "set/train/a.gz",
    ):
        assert mentions(read_corpus(source)) == TRUTH
    whole = read_corpus(archive)
    assert (mentions(whole), whole.notes, whole.name) == ([("x", "Y"), *TRUTH], (), "set")
    assert "set/test, set/train" in refusal(archive / "set/dev").problem


@pytest.mark.parametrize("format", [None, "conll"])
def test_a_folder_is_read_in_natural_order_and_notes_what_it_passes_over(tmp_path, format):
    for number in (10, 2):
        saved(tmp_path, f"part{number}.txt", f"-DOCSTART- O\n\nn{number} O\nx B-X\n")
    saved(tmp_path, "README.md", "# About\nTwo parts.\n")
    saved(tmp_path, "logo.png", b"\x89PNG\r\n\x1a\n\0\0\0\r")
    corpus = read_corpus(tmp_path, format=format)
    assert [(d.group, d.text) for d in corpus] == [
        ("part2.txt:1", "n2 x"),
        ("part10.txt:1", "n10 x"),
    ]
    assert note_counts(corpus) == {"file passed over": 2}


def test_a_broken_file_stops_its_folder(tmp_path):
    saved(tmp_path, "a.conll", CONLL)
    broken = saved(tmp_path, "b.conll", CONLL + "oops\n")
    assert (refusal(tmp_path).source, refusal(tmp_path).line) == (str(broken), 5)


@pytest.mark.parametrize("content", ["", "\ufeff", " \r\n\n", "[]"])
def test_an_empty_file_is_an_empty_corpus_with_a_note(tmp_path, content):
    corpus = read_corpus(saved(tmp_path, "a.txt", content))
    assert (len(corpus), note_counts(corpus)) == (0, {"empty: no records": 1})


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        (gzip.compress(CONLL.encode())[:-12], "cannot be unpacked"),
        (zipped({"a": CONLL})[:-30], "cannot be unpacked"),
        (zipped({"a.zip": zipped({"a": CONLL})}), "zip inside a zip"),
        (zipped({"xl/workbook.xml": "<"}), "damaged workbook"),
        (b"PAR1\x15\x04", "not whole Parquet"),
        (b"\xd0\xcf\x11\xe0\xa1", "Save it as xlsx"),
        (b"version https://git-lfs.github.com/spec/v1\n", "git lfs pull"),
        (CONLL.encode() + b"\0", "NUL"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_unreadable_files(tmp_path, content, cause):
    assert cause in refusal(saved(tmp_path, "a", content)).problem


def test_missing_paths_and_empty_folders(tmp_path):
    assert "does not exist" in refusal(tmp_path / "a.conll").problem
    assert "holds no corpus file" in refusal(tmp_path).problem


@pytest.mark.parametrize(
    ("limit", "content", "cause"),
    [
        ("MAX_LINE_CHARACTERS", "x" * 200 + "\tO\n", "line is over"),
        ("MAX_FILE_BYTES", json.dumps([{"text": "x" * 200}]), "read whole"),
        ("FREE_EXPANSION_BYTES", gzip.compress(b"a\tO\n" * 100_000), "expands"),
        ("FREE_EXPANSION_BYTES", zipped({"a": "a\tO\n" * 100_000}), "expands"),
        ("MAX_MEMBERS", zipped({str(n): "" for n in range(101)}), "more than 100 files"),
        ("MAX_LABELS", "".join(f"a\tB-t{n}\n" for n in range(101)), "'t100' is one label more"),
        ("MAX_JSON_DEPTH", '{"text": "", "a":' + "[" * 100 + "]" * 100 + "}", "nests deeper"),
        ("MAX_JSON_DEPTH", '{"text": "", "a":' + "[" * 100_000, "nests deeper"),
    ],
    ids=lambda value: value if len(value) < 30 else "",
)
def test_limits(tmp_path, monkeypatch, limit, content, cause):
    monkeypatch.setattr(limits, limit, 100)
    assert cause in refusal(saved(tmp_path, "a", content)).problem


def test_a_megabyte_on_one_line_keeps_every_mention(tmp_path):
    unit = "🙂 Trains stop at Ely for a while, and then go on. "
    starts = range(18, 20_000 * (len(unit) + 1), len(unit) + 1)
    record = {"text": unit * 20_000, "label": [[start, start + 3, "LOC"] for start in starts]}
    found = mentions(read_corpus(saved(tmp_path, "a", json_lines(record))))
    assert found == [("Ely", "LOC")] * 20_000


def test_streaming_holds_neither_the_file_nor_its_records(tmp_path, monkeypatch):
    monkeypatch.setattr(sources, "BLOCK_BYTES", 4096)
    path = saved(tmp_path, "a", json_lines({"text": "word " * 400, "spans": []}) * 2000)
    tracemalloc.start()
    try:
        count = sum(1 for _ in iter_documents(path, on_note=print))
        peak = tracemalloc.get_traced_memory()[1]
    finally:
        tracemalloc.stop()
    assert count == 2000
    assert peak < path.stat().st_size / 4


def test_reading_a_pipe_imports_nothing_heavy():
    code = (
        "import sys; from clf_core.data.formats import reading;"
        "assert reading.read_corpus('/dev/stdin').mention_count == 2;"
        "assert not {'torch', 'pandas', 'pyarrow', 'openpyxl'} & set(sys.modules)"
    )
    subprocess.run([sys.executable, "-c", code], input=CONLL.encode(), check=True)


def test_notes_are_counted_by_kind():
    notes = [*(Note("trimmed", "a", line) for line in range(1, 6)), Note("empty", "b", None, "why")]
    assert summarise_notes(notes) == [
        "5 x trimmed: a, line 1; a, line 2; a, line 3; and 2 more",
        "1 x empty: b (why)",
    ]


def test_a_saved_data_set_is_the_files_that_its_state_lists(tmp_path):
    for name, word in ("data-1", "second"), ("data-2", "first"), ("cache-0a1b", "copy"):
        table = pa.Table.from_pylist([{"tokens": [word], "ner_tags": ["O"]}])
        with pa.ipc.new_stream(saved(tmp_path, f"train/{name}.arrow", ""), table.schema) as stream:
            stream.write_table(table)
    saved(tmp_path, "train/dataset_info.json", '{"features": {}}')
    assert texts(read_corpus(tmp_path)) == ["second", "first"]
    state = {"_data_files": [{"filename": "data-2.arrow"}, {"filename": "data-1.arrow"}]}
    saved(tmp_path, "train/state.json", json.dumps(state))
    corpus = read_corpus(tmp_path)
    assert texts(corpus) == ["first", "second"]
    assert [note.source for note in corpus.notes] == [str(tmp_path / "train/cache-0a1b.arrow")]
    (tmp_path / "train/data-1.arrow").unlink()
    assert "lists 'data-1.arrow'" in refusal(tmp_path).problem


@pytest.mark.parametrize("source", ["in/a.jsonl", "in", "link"])
@pytest.mark.parametrize("command", ["convert", "predict"])
def test_a_command_refuses_to_read_its_own_output(tmp_path, command, source):
    path = saved(tmp_path, "in/a.jsonl", content := json_lines({"text": "a", "spans": []}))
    (tmp_path / "link").symlink_to(path)
    program = [sys.executable, "-c", "from clf_core.cli import main; main()"]
    with path.open("a") as output:
        done = subprocess.run(
            [*program, command, tmp_path / source], stdout=output, stderr=subprocess.PIPE
        )
    assert (done.returncode, path.read_text()) == (1, content)
    assert b"Write the output elsewhere" in done.stderr


def test_a_file_that_grows_is_not_read_for_ever(tmp_path):
    path = saved(tmp_path, "a.jsonl", line := json_lines({"text": "a"}))
    with pytest.raises(InputError, match="grew"), path.open("a", buffering=1) as output:
        for _ in islice(iter_documents(path, on_note=print), 100):
            output.write(line)
