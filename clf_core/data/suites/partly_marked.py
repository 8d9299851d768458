"""Records that say how far they are marked, and corrections, which also say whose they are.

The keys are read only beside a `complete` that is true or false. Elsewhere they are the user's own.
"""

from collections import defaultdict
from collections.abc import Collection, Mapping, Sequence
from dataclasses import replace

from clf_core.data.formats.origin import shown
from clf_core.support.errors import ClfError
from clf_core.text.document import Document, Mention

COMPLETE, REMOVED, CORPUS = "complete", "removed", "corpus"


def is_partly_marked(record: Document) -> bool:
    return dict(record.extra).get(COMPLETE) is False


def as_partly_marked(record: Document) -> Document:
    extra = tuple((key, value) for key, value in record.extra if key != COMPLETE)
    return replace(record, extra=(*extra, (COMPLETE, False)))


def removed_spans(record: Document) -> tuple[Mention, ...]:
    """Each is known not to have its labels."""
    keys = dict(record.extra)
    given = keys.get(REMOVED) if isinstance(keys.get(COMPLETE), bool) else None
    spans = given if isinstance(given, list) else [given] if given else []
    return tuple(_removed(span, record.text) for span in spans)


def _removed(span: object, text: str) -> Mention:
    match span:
        case {"start": int(start), "end": int(end), "labels": [*labels]} if (
            0 <= start < end <= len(text) and labels and all(isinstance(x, str) for x in labels)
        ):
            return Mention(start, end, tuple(labels))
    raise ClfError(
        f"the record {shown(text)} has {shown(span)} under {REMOVED!r}, which is no span of its "
        "text. Give a list of spans, each with start, end and labels."
    )


def corrected_corpus(record: Document) -> str:
    """The corpus in whose labels a correction is marked. Empty for any other record."""
    keys = dict(record.extra)
    name = keys.get(CORPUS)
    return name if isinstance(name, str) and isinstance(keys.get(COMPLETE), bool) else ""


def labels_in(record: Document) -> list[str]:
    return [label for span in (*record.mentions, *removed_spans(record)) for label in span.labels]


def with_owners(
    records: Sequence[Document], labels: Mapping[str, Collection[str]]
) -> list[tuple[str, Document]]:
    """Each correction, after the one that it names of the corpora with these `labels`.

    That corpus's file may have been renamed since. All that name it then go together, to the one
    corpus that has most of their labels, or else to none.
    """
    used: defaultdict[str, set[str]] = defaultdict(set)
    for record in records:
        used[corrected_corpus(record)].update(labels_in(record))

    def heir(theirs: set[str]) -> str:
        shared = {name: len(theirs.intersection(own)) for name, own in labels.items()}
        best = [name for name in shared if shared[name] == max(shared.values())]
        fits = len(best) == 1 and (shared[best[0]] > len(theirs) / 2 or not theirs)
        return best[0] if fits else ""

    owners = {name: name if name in labels else heir(used[name]) for name in used}
    return [(owners[corrected_corpus(record)], record) for record in records]
