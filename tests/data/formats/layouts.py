"""Made-up files in the layout of each corpus of the catalog.

Every file has `SIZE` sentences, each with one mention, `NAME`, and no two files share one.
"""

import gzip
import io
import json
import zipfile
from functools import partial
from itertools import count, cycle, islice

SIZE = 10
NAME = ["Vel", "Orin"]
_serial = count()


def _sentences(labels):
    """Tokens 2 and 3 are the mention."""
    for label in islice(cycle(labels), SIZE):
        yield [f"Note{next(_serial)}", "has", *NAME, "here", "."], label


def columns(*labels, gap="\t", first="B", between="", start="", newline="\n"):
    lines = []
    for tokens, label in _sentences(labels):
        tags = ["O", "O", f"{first}-{label}", f"I-{label}", "O", "O"]
        lines += [start, ""] if start else []
        lines += [f"{token}{gap}{between}{tag}" for token, tag in zip(tokens, tags, strict=True)]
        lines.append("")
    return newline.join(lines).encode()


def afet(*labels, **extra):
    records = [
        {
            "tokens": tokens,
            "senid": 0,
            "mentions": [{"start": 2, "end": 4, "labels": label.split(","), **extra}],
            "fileid": tokens[0],
        }
        for tokens, label in _sentences(labels)
    ]
    return "".join(f"{json.dumps(record)}\n" for record in records).encode()


def conll2012(*labels):
    lines = []
    for tokens, label in _sentences(labels):
        name, marks = f"nw/made/00/{tokens[0]}", ["*", "*", f"({label}*", "*)", "*", "*"]
        lines.append(f"#begin document ({name}); part 000")
        for number, (token, mark) in enumerate(zip(tokens, marks, strict=True)):
            lines.append(
                f"{name}   0   {number}   {token}   NN   *   -   -   -   -   {mark}   *   -"
            )
        lines += ["", "#end document"]
    return "\n".join([*lines, ""]).encode()


def _texts(labels):
    for tokens, label in _sentences(labels):
        text, name = f"{' '.join(tokens[:-1])}.", " ".join(NAME)
        yield tokens[0][4:], text, label, text.index(name), text.index(name) + len(name), name


def pubtator(*labels, relations=False):
    return "".join(
        f"{pmid}|t|{text}\n{pmid}|a|\n{pmid}\t{start}\t{end}\t{name}\t{label}\tD000001\n"
        + f"{pmid}\tCID\tD000001\tD000002\n" * relations
        + "\n"
        for pmid, text, label, start, end, name in _texts(labels)
    ).encode()


def cadec():
    files, archive = {}, io.BytesIO()
    with zipfile.ZipFile(archive, "w") as zipped:
        for split in ("train", "dev", "test"):
            ids = []
            for number, text, label, start, end, name in _texts(["ADR", "Drug"]):
                ids.append(post := f"TABLET.{number}")
                zipped.writestr(f"cadec/text/{post}.txt", f"{text}\n")
                zipped.writestr(
                    f"cadec/meddra/{post}.ann", f"TT1\t10000001 {start} {end}\t{name}\n"
                )
                zipped.writestr(
                    f"cadec/original/{post}.ann",
                    f"T1\t{label} {start} {end}\t{name}\n#1\tAnnotatorNotes T1\tA remark\n",
                )
            files[f"cadec/{split}.id"] = "\n".join(ids).encode()
    return files | {"cadec/CADEC.v2.zip": archive.getvalue()}


def made_up_files():
    """By their paths under `CLF_DATA`."""

    def each(pattern, parts, make):
        return {pattern.format(part): make() for part in parts.split()}

    iob1 = partial(columns, "PER", "ORG", gap=" ", first="I")
    chinese = partial(columns, gap=" ", newline="\r\n")
    return {
        **each("bbn/{}.json", "train dev test", partial(afet, "/PERSON", "/GPE,/GPE/CITY")),
        "ontonotes5/train.gold_conll.gz": gzip.compress(conll2012("PERSON", "NORP")),
        **each("ontonotes5/{}.txt", "dev test", partial(columns, "PERSON", "NORP")),
        **each(
            "wiki/{}.json",
            "figer_50k/dev figer_gold",
            partial(afet, "/person/athlete,/person", "/people,/people/ethnicity"),
        ),
        **each("wfb1k/fner_{}.json", "dev test", partial(afet, "/drug", name="Vel Orin", link="")),
        "wfb1k/label_patch_fner_to_figer.txt": b"# Old labels, then new.\n/drug /medicine/drug\n",
        "fewnerd/dev.txt": columns("person_actor"),
        "fewnerd/test.txt": columns("person_artist/author"),
        "fewnerd/big_test.txt": columns("person_athlete"),
        **each(
            "bc5cdr/CDR_{}Set.PubTator.txt.gz",
            "Training Development Test",
            lambda: gzip.compress(pubtator("Chemical", "Disease", relations=True)),
        ),
        **cadec(),
        **each(
            "jnlpba/{}.tsv",
            "train valid test",
            partial(columns, "PRGE", "DNA", start="-DOCSTART-\tO"),
        ),
        **each(
            "conll2003/eng.{}",
            "train testa testb",
            partial(iob1, between="NNP I-NP ", start="-DOCSTART- -X- O O"),
        ),
        "conll2003/fine_probe.tsv": b"split\tsentence\tstart\tend\tcoarse\tfine\tlabelled_by\n"
        b"test\t1\t2\t4\tORG\tsports_team\tmodel-labelled\n",
        **each(
            "multiconer2/en-train{}.conll.gz",
            "90 10",
            lambda: gzip.compress(columns("Athlete", "Cleric", gap=" ", between="_ _ ")),
        ),
        "wikigold/wikigold.conll.txt": iob1(start="-DOCSTART- O"),
        **each(
            "wnut17/{}",
            "wnut17train.conll emerging.dev.conll emerging.test.annotated",
            partial(columns, "person", "creative-work"),
        ),
        **each(
            "ncbi_disease/NCBI{}set_corpus.txt",
            "train develop test",
            partial(pubtator, "SpecificDisease", "Modifier"),
        ),
        **each("taobao/{}.txt", "train dev test", partial(chinese, "HCCX", "HPPX", "XH")),
        **each("youku/{}.txt", "train dev test", partial(chinese, "PER", "TELEVISION")),
    }
