"""Any input is read or refused in one line. FUZZ_EXAMPLES asks for a longer run."""

import gzip
import io
import json
import os
import zipfile
from pathlib import Path

import pandas as pd
import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from clf_core.data.formats.conll import write_conll
from clf_core.data.formats.jsonl import write_jsonl
from clf_core.data.formats.reading import FORMATS, read_corpus
from clf_core.support.errors import InputError
from clf_core.support.yaml_files import load_yaml
from tests.data.formats.file_helpers import saved

FUZZ = settings(
    max_examples=int(os.environ.get("FUZZ_EXAMPLES", "300")),
    derandomize=True,
    deadline=None,
    database=None,
    suppress_health_check=[HealthCheck.too_slow],
)
INPUTS = Path(__file__).parent / "inputs"
SEEDS = {path.name: path.read_bytes() for path in sorted(INPUTS.glob("[a-z]*"))}
SEEDS["a.gold_conll"] = (
    b"#begin document (a);\na 0 0 x N * - - - - (A* -\na 0 1 y N * - - - - *) -\n"
)
SEEDS["a.xml"] = (
    b"<collection><document><id>1</id><passage><offset>3</offset><text>a b</text><annotation>"
    b'<infon key="type">X</infon><location offset="5" length="1"/></annotation></passage>'
    b"</document></collection>"
)
SEEDS["a.conllu"] = (
    b"# global.Entity = eid-etype\n1-2\tab\t_\t_\t_\t_\t_\t_\t_\t_\n"
    b"1\ta\t_\t_\t_\t_\t0\t_\t_\tEntity=(e1[1/2]-x)(e2-y\n"
    b"2\tb\t_\t_\t_\t_\t0\t_\t_\tEntity=(e1[2/2]-x)e2)\n"
)
SEEDS["a.csv"] = b'id,text,label,annotation_id\n1,a b,"[{""start"": 0, ""end"": 1}]",2\n'
SEEDS["v2.json"] = b'{"paragraphs": [{"sentences": [{"tokens": [{"orth": "a", "ner": "U-X"}]}]}]}'
SEEDS["a.tsv"] = b'Title\ndoc\tword\tlabel\n1\t"a,"\t0\n1\t-DOCSTART-\tO\n\n2\tb\tB-X\n'
SPLICES = st.binary(max_size=3) | st.sampled_from(
    [*(bytes([byte]) for byte in b'\t\n\r ,;|"#-()*[]{}:&0O'), b"", b"9" * 5000, b"\xc2\xb2", b"B-"]
)
KEYS = st.sampled_from(
    "text spans start end labels label fragments version group tokens ner_tags mentions entities "  # noqa: SIM905
    "ents data annotations result value type answer relations token tag annotation_id task "
    "tokenized_text ner q.responses responses fields passages offset paragraphs sentences".split()
)
SCALARS = st.sampled_from(
    [None, True, -1, 0, 1, 3, 1.5, 1e999, 10**30, "", "a 🙂\r\nb", "B-X", "O"]
)
VALUES = st.recursive(
    SCALARS, lambda inner: st.lists(inner, max_size=3) | st.dictionaries(KEYS, inner, max_size=4)
)


@st.composite
def damaged(draw, content):
    for _ in range(draw(st.integers(1, 4))):
        start = draw(st.integers(0, len(content)))
        content = content[:start] + draw(SPLICES) + content[start + draw(st.integers(0, 6)) :]
    return content


@st.composite
def reshaped(draw, value):
    """`value` with one of its parts replaced."""
    if not isinstance(value, dict | list) or not value or draw(st.integers(0, 5)) == 0:
        return draw(VALUES)
    copy = value.copy()
    key = draw(st.sampled_from(list(value) if isinstance(value, dict) else range(len(value))))
    copy[key] = draw(reshaped(value[key]))
    return copy


def read_or_refuse(source, **options):
    try:
        corpus = read_corpus(source, **options)
    except InputError as error:
        assert "\n" not in str(error)
        return
    output = io.TextIOWrapper(io.BytesIO(), encoding="utf-8")
    write_jsonl(corpus, output)
    write_conll(corpus, output, lambda note: None)


@pytest.fixture(scope="module")
def folder(tmp_path_factory):
    folder = tmp_path_factory.mktemp("fuzzing")
    for name in ("crlf_offsets.txt", "discontinuous.txt"):
        saved(folder, f"damaged/{name}", SEEDS[name])
    return folder


@pytest.fixture(scope="module")
def binaries(folder):
    frame = pd.DataFrame({"token": ["a", "b"], "tag": ["O", "B-X"]})
    frame.to_parquet(folder / "a.parquet")
    frame.to_feather(folder / "a.arrow")
    frame.to_excel(folder / "a.xlsx")
    with zipfile.ZipFile(folder / "a.zip", "w", zipfile.ZIP_DEFLATED) as archive:
        archive.writestr("in/a.conll", SEEDS["iob1.conll"])
    saved(folder, "a.gz", gzip.compress(SEEDS["iob1.conll"], mtime=0))
    return [path.read_bytes() for path in sorted(folder.glob("a.*"))]


@FUZZ
@given(data=st.data(), name=st.sampled_from([n for n in SEEDS if n != "expected.json"]))
def test_damaged_text_files(folder, data, name):
    path = saved(folder, f"damaged/{name}", data.draw(damaged(SEEDS[name])))
    read_or_refuse(path)
    read_or_refuse(path, format=data.draw(st.sampled_from(FORMATS)), tag_names=["O", "B-X"])


@FUZZ
@given(data=st.data(), index=st.integers(0, 4))
def test_damaged_binary_files(folder, binaries, data, index):
    content = bytearray(binaries[index])
    for position, byte in data.draw(
        st.lists(st.tuples(st.floats(0, 0.999), st.integers(0, 255)), max_size=3)
    ):
        content[int(position * len(content))] = byte
    read_or_refuse(saved(folder, "binary", bytes(content)))


@FUZZ
@given(
    data=st.data(),
    name=st.sampled_from([n for n in SEEDS if ".json" in n and n != "expected.json"]),
)
def test_records_with_a_part_replaced(data, name):
    record, _ = json.JSONDecoder().raw_decode(SEEDS[name].decode("utf-8-sig"))
    record = record[0] if isinstance(record, list) else record
    read_or_refuse([data.draw(reshaped(record)), record])


@FUZZ
@given(st.lists(st.dictionaries(KEYS, VALUES, max_size=5), max_size=2))
def test_arbitrary_records(records):
    read_or_refuse(records)


@FUZZ
@given(damaged(b"a: &x {b: [1, 'c']}\nd:\n  <<: *x\n  e: |\n    f\n---\n"))
def test_damaged_yaml(folder, content):
    try:
        load_yaml(saved(folder, "settings.yaml", content))
    except InputError as error:
        assert "\n" not in str(error)
