"""One record for a task that several people annotated, if they agree."""

from collections.abc import Hashable, Iterable, Iterator, Sequence
from dataclasses import dataclass

from clf_core.corpus.document import Document, Note
from clf_core.formats.origin import Origin, shown
from clf_core.support.errors import InputError

NOBODY_ANNOTATED = "task that nobody annotated kept without mentions"


@dataclass(frozen=True, slots=True, kw_only=True)
class Annotation(Document):
    """One person's work on a task. The other annotations may stand in other rows or files."""

    task: str
    origin: Origin
    line: int | None
    finished: bool
    ground_truth: bool


def annotation(
    document: Document,
    task: object,
    origin: Origin,
    line: int | None,
    finished: bool = True,
    ground_truth: bool = False,
) -> Annotation:
    return Annotation(
        document.text,
        document.mentions,
        document.group,
        task=str(task),
        origin=origin,
        line=line,
        finished=finished,
        ground_truth=ground_truth,
    )


def agreed(annotations: Sequence[Annotation]) -> Document | None:
    """The record of one task, or None if nobody finished it."""
    done = [each for each in annotations if each.finished]
    if not done:
        _note("skipped task dropped", annotations[0])
        return None
    first, *others = chosen = [each for each in done if each.ground_truth] or done
    for other in others:
        if _marks(other) != _marks(first):
            start, end, label = min(_marks(other) ^ _marks(first))
            raise InputError(
                other.origin.name,
                other.line,
                f"task {shown(first.task)} has {len(chosen)} annotations that disagree, first "
                f"on {shown(first.text[start:end])} as {shown(label)}. Delete all but one, or "
                "mark one as ground truth and use an export that keeps that mark.",
            )
    for other in annotations:
        if other is not first:
            _note("further annotation of a task passed over", other)
    return Document(first.text, first.mentions, first.group)


def settled(documents: Iterable[Document]) -> Iterator[Document]:
    """The records in order, each task once. From the first annotation on, they must wait."""
    held: dict[Hashable, Document] = {}
    tasks: dict[Hashable, list[Annotation]] = {}
    for number, document in enumerate(documents):
        if isinstance(document, Annotation):
            # Two projects may give one id to different texts.
            tasks.setdefault(key := (document.task, document.text), []).append(document)
            held[key] = document
        elif held:
            held[number] = document
        else:
            yield document
    for place, document in held.items():
        if record := agreed(tasks[place]) if place in tasks else document:
            yield record


def _marks(document: Document) -> set[tuple[int, int, str]]:
    return {(m.start, m.end, label) for m in document.mentions for label in m.labels}


def _note(kind: str, about: Annotation) -> None:
    about.origin.reading.on_note(Note(kind, about.origin.name, about.line, f"task {about.task}"))
