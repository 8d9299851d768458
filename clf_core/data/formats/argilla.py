"""Argilla: each user's response to each question, in flat columns or nested."""

from collections import defaultdict
from collections.abc import Iterator, Mapping

from clf_core.data.formats.agreement import Standing
from clf_core.data.formats.fields import Record, as_rows, looks_like_spans
from clf_core.data.formats.spans import RawSpan, offset_document
from clf_core.text.document import Document

_RESPONSES, _SUGGESTION = ".responses", ".suggestion"
_UNFINISHED = ("pending", "draft", "discarded", "default", "edited")  # the last two in version 1
_BOOKKEEPING = ("id", "_server_id", "external_id", "status", "inserted_at", "updated_at")
_OWN = (
    *("_server_id", "status", "inserted_at", "updated_at", "fields", "responses", "suggestions"),
    *("vectors", "tokens", "annotation", "annotation_agent", "prediction", "prediction_agent"),
)


def recognises(record: Record) -> bool:
    nested = "responses" in record and isinstance(record.get("fields"), Mapping)
    flat = (key.endswith((_RESPONSES, _SUGGESTION)) for key in record)
    return record.get("spans") is None and (nested or "annotation_agent" in record or any(flat))


def read(record: Record) -> Iterator[Document]:
    responses = list(_responses(record))
    questions = dict.fromkeys(question for question, *_ in responses)
    wanted = record.origin.wanted(questions, questions)
    work: dict[str, list[RawSpan]] = defaultdict(list)
    standings: dict[str, Standing] = defaultdict(lambda: Standing.FINISHED)
    for question, value, user, status in responses:
        # The nested export and version 1 have only the record's status.
        if str(status or record.get("status")).lower() in _UNFINISHED:
            standings[str(user)] = Standing.UNFINISHED
        if question in wanted and (looks_like_spans(value := as_rows(value)) or value == []):
            work[str(user)] += record.spans(question + _RESPONSES, value)
        elif value is not None:
            record.note("response to another question passed over", question)
    nested = isinstance(record.get("fields"), Mapping)
    data = record.part(record["fields"], "the data") if nested else record
    others = [key for key in data if key in _BOOKKEEPING or _SUGGESTION in key]
    key = data.text_key([span for spans in work.values() for span in spans], others)
    answers = (name for name in record if _RESPONSES in name or _SUGGESTION in name)
    text, extra = data.text(key), record.extra(key, *_OWN, *answers)
    done = [(work[user], standings[user]) for user in work] or [([], Standing.UNFINISHED)]
    return record.annotations(
        (offset_document(text, spans, record.origin, record.group, extra), standing)
        for spans, standing in done
    )


def _responses(record: Record) -> Iterator[tuple[str, object, object, object]]:
    """The question, value, user and status of each."""
    if "annotation_agent" in record:  # version 1 keeps one annotation a record
        yield "annotation", record.get("annotation"), None, None
    for question in (nested := record.part(record.get("responses") or {}, "the response object")):
        for each in nested.parts(question, "a response"):
            yield question, each.get("value"), each.get("user_id"), each.get("status")
    for key in (key for key in record if key.endswith(_RESPONSES)):
        values = record.listed(key)
        users, statuses = (dict(enumerate(record.listed(key + x))) for x in (".users", ".status"))
        if values and isinstance(one := as_rows(values[0]), Mapping) and looks_like_spans([one]):
            values = [values]  # one user's spans, not wrapped in a list
        for n, value in enumerate(values):
            yield key.removesuffix(_RESPONSES), value, users.get(n, n), statuses.get(n)
