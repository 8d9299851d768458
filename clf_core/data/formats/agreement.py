"""One record for a text that an export holds several times, once for each annotator or pass."""

from collections import defaultdict
from collections.abc import Hashable, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from enum import IntEnum
from typing import Any

from clf_core.data.formats.origin import Origin, shown
from clf_core.data.formats.spans import united
from clf_core.support.errors import InputError
from clf_core.text.document import Document, Mention, Note


class Standing(IntEnum):
    """Of the annotations of a task, only those of the highest standing count."""

    UNFINISHED = 0
    BLANK = 1  # the tool exports the same for "no mention" as for "never opened"
    FINISHED = 2
    GROUND_TRUTH = 3


@dataclass(frozen=True, slots=True, kw_only=True)
class Annotation(Document):
    """One person's work on a task. The other annotations may stand in other rows or files."""

    task: Hashable
    origin: Origin
    line: int | None
    standing: Standing
    # Where work is done in passes, a session has a say only on the labels that it uses.
    session: str | None = None
    # Where the tool can mark one annotation as right, a tie is left to the user.
    refuses_ties: bool = False

    @classmethod
    def of(cls, document: Document, **work: Any) -> "Annotation":
        return cls(document.text, document.mentions, document.group, document.extra, **work)

    def note(self, kind: str, detail: str = "") -> None:
        self.origin.reading.on_note(Note(kind, self.origin.name, self.line, detail))


def settled(documents: Iterable[Document]) -> Iterator[Document]:
    """The records in order, each task once. From the first annotation on, they must wait."""
    held: list[Document | list[Annotation]] = []
    tasks: dict[Hashable, list[Annotation]] = {}
    used: dict[str | None, set[str]] = defaultdict(set)
    for document in documents:
        if isinstance(document, Annotation):
            # Two projects may give one id to different texts.
            if (key := (document.task, document.text)) not in tasks:
                held.append(tasks.setdefault(key, []))
            tasks[key].append(document)
            used[document.session].update(*(mention.labels for mention in document.mentions))
        elif held:
            held.append(document)
        else:
            yield document
    for each in held:
        yield each if isinstance(each, Document) else _merged(each, used)


def _merged(annotations: Sequence[Annotation], used: Mapping[str | None, set[str]]) -> Document:
    standing = max(each.standing for each in annotations)
    first, *others = chosen = [each for each in annotations if each.standing == standing]
    for other in annotations:
        if other is not first:
            other.note("further annotation of a text merged", shown(first.text))
    if standing is Standing.UNFINISHED:
        first.note("task that nobody finished kept as unannotated text")
        return first.unmarked()
    if standing is Standing.BLANK:
        remedy = "doccano exports unopened examples so too; export only the approved ones"
        first.note("empty list of spans read as no mention", remedy)
    agreed = all(other.mentions == first.mentions for other in others)
    mentions = first.mentions if agreed else _voted(chosen, used)
    return Document(first.text, mentions, first.group, first.extra)


def _voted(
    annotations: Sequence[Annotation], used: Mapping[str | None, set[str]]
) -> tuple[Mention, ...]:
    """At each place the reading with the most votes, where "no mention" is a reading too.

    On a tie a mention beats none, and a later annotation an earlier one.
    """
    voters = [n if each.session is None else each.session for n, each in enumerate(annotations)]
    holders: dict[Mention, set[int]] = defaultdict(set)  # a mention has one label here
    for n, each in enumerate(annotations):
        for mention in each.mentions:
            for i in range(len(mention.labels) or 1):
                holders[replace(mention, labels=mention.labels[i : i + 1])].add(n)
    votes = {mark: {voters[n] for n in numbers} for mark, numbers in holders.items()}
    rivals = _rivals(holders)
    kept: set[Mention] = set()
    disputed: list[Mention] = []
    for mark in sorted(holders, key=lambda mark: (-len(votes[mark]), -max(holders[mark]), mark)):
        asked = {v for v in voters if isinstance(v, int) or used[v].issuperset(mark.labels)}
        against = asked.difference(votes[mark], *(votes[rival] for rival in rivals[mark]))
        best_other = max([len(against), *(len(votes[rival]) for rival in rivals[mark] & kept)])
        if against or rivals[mark]:
            disputed.append(mark)
        if best_other == len(votes[mark]) and annotations[-1].refuses_ties:
            raise _tie(annotations, min([mark, *rivals[mark]]))
        if len(votes[mark]) >= len(against) and not rivals[mark] & kept:
            kept.add(mark)
    if disputed:
        detail = f"first on {shown(annotations[0].surface(min(disputed)))}"
        annotations[-1].note("text on which annotations disagree settled by vote", detail)
    return united(sorted(kept))


def _rivals(holders: Mapping[Mention, set[int]]) -> dict[Mention, set[Mention]]:
    """Mentions that overlap exclude each other, unless one annotation has both."""
    rivals: dict[Mention, set[Mention]] = defaultdict(set)
    reaching: list[Mention] = []
    for mark in sorted(holders):
        reaching = [other for other in reaching if other.end > mark.start]
        for other in reaching:
            if holders[other].isdisjoint(holders[mark]):
                rivals[other].add(mark)
                rivals[mark].add(other)
        reaching.append(mark)
    return rivals


def _tie(annotations: Sequence[Annotation], mark: Mention) -> InputError:
    last = annotations[-1]
    return InputError(
        last.origin.name,
        last.line,
        f"{shown(last.text)} has {len(annotations)} annotations that disagree, first on "
        f"{shown(last.surface(mark))} as {shown(', '.join(mark.labels))}, with no majority. Delete "
        "one, or mark one as ground truth and use an export that keeps that mark.",
    )
