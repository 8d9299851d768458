import numpy as np
import pytest

from clf_core.method.hierarchy.tree import Label
from clf_core.method.text.part import Part
from clf_core.method.text.sentence import as_written
from clf_core.text.document import Document, Mention
from clf_core.toolkit.suggest.label_names import LabelNames
from clf_core.toolkit.suggest.mention_evidence import MentionTables, compare_mentions

LABELS = [Label("zoo", "cat"), Label("zoo", "dog"), Label("zoo", "oak"), Label("zoo", "unseen")]
LABELS += [Label("park", "animal"), Label("park", "tree")]
CAT, DOG, OAK, UNSEEN, ANIMAL, TREE = range(6)
KINDS = ("cat", "dog", "oak")


def corpus(name, label_of_kind, numbers):
    """Each kind is a cluster of its own. A mention's form is its kind and its number."""
    mentions = [(kind, f"{kind}{number}") for kind in KINDS for number in numbers]
    sentences = tuple(
        Document(form, (Mention(0, len(form), (label_of_kind[kind],)),)) for kind, form in mentions
    )
    centres = np.repeat(np.eye(3), 4, axis=1)[[KINDS.index(kind) for kind, _ in mentions]]
    noise = np.random.default_rng(numbers[0]).normal(0, 0.05, centres.shape)
    return Part(name, tuple(map(as_written, sentences))), centres + noise


@pytest.fixture(scope="module")
def tables():
    zoo = corpus("zoo", {kind: kind for kind in KINDS}, range(20))
    park = corpus("park", {"cat": "animal", "dog": "animal", "oak": "tree"}, range(15, 35))
    return compare_mentions(LABELS, *zip(zoo, park, strict=True))


def test_a_classifier_gives_a_part_to_its_whole_and_splits_the_whole(tables):
    assert tables.called[CAT, ANIMAL] > 0.95
    assert tables.called[ANIMAL, [CAT, DOG, OAK]] == pytest.approx([0.5, 0.5, 0], abs=0.05)


def test_mentions_and_forms_are_counted(tables):
    assert tables.mentions.tolist() == [20, 20, 20, 0, 40, 20]
    assert tables.shared_forms[ANIMAL, [CAT, DOG, OAK]].tolist() == [5, 5, 0]
    assert tables.known_forms[ANIMAL, CAT] == 10


def test_a_label_without_mentions_has_no_evidence(tables):
    for table in tables:
        assert np.isfinite(table).all()
        assert not table[UNSEEN].any()


def test_a_cut_file_raises_what_the_cache_rebuilds_on(tables, tmp_path):
    tables.save(tmp_path)
    assert (MentionTables.load(tmp_path).called == tables.called).all()
    file = tmp_path / "called.npy"
    file.write_bytes(file.read_bytes()[:200])
    with pytest.raises(ValueError, match="read"):
        MentionTables.load(tmp_path)


def test_names_nest_by_paths_and_by_common_prefixes():
    given = ["/GPE", "/GPE/CITY", "art_film", "art_music", "art_other", "cell_type", "cell_line"]
    names = LabelNames([Label("c", name) for name in given])
    words = ["gpe", "city", "film", "music", "art", "cell type", "cell line"]
    assert list(names.words.values()) == words
    assert names.head == {
        "c:/GPE/CITY": "c:/GPE",
        "c:art_film": "c:art_other",
        "c:art_music": "c:art_other",
    }
