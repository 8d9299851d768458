"""Argilla: each user's response to each question, in flat columns or nested."""

from collections import defaultdict
from collections.abc import Iterator, Mapping
from typing import Any

from clf_core.data.formats.agreement import Standing, annotation, task_of
from clf_core.data.formats.fields import Fields, Record, as_rows, looks_like_spans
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
    if record.get("spans") is not None:
        return False
    if isinstance(record.get("fields"), Mapping) and "responses" in record:
        return True
    return "annotation_agent" in record or any(
        key.endswith((_RESPONSES, _SUGGESTION)) for key in record
    )


def read(record: Record, fields: Fields) -> list[Document]:
    responses = list(_responses(record, fields))
    questions = dict.fromkeys(question for question, _ in responses)
    wanted = fields.origin.wanted(questions, questions)
    work: dict[str, list[RawSpan]] = defaultdict(list)
    unfinished = set()
    for question, response in responses:
        user, value = str(response.get("user_id")), as_rows(response.get("value"))
        # The nested export and version 1 have only the record's status.
        if str(response.get("status") or record.get("status")).lower() in _UNFINISHED:
            unfinished.add(user)
        if question in wanted and (looks_like_spans(value) or value == []):
            work[user] += fields.spans({question + _RESPONSES: value}, question + _RESPONSES)
        elif value is not None:
            fields.origin.note("response to another question passed over", fields.line, question)
    nested = isinstance(record.get("fields"), Mapping)
    data = fields.mapping(record["fields"], "'fields'") if nested else record
    others = [key for key in data if key in _BOOKKEEPING or _SUGGESTION in key]
    key = fields.text_key(data, [span for spans in work.values() for span in spans], others)
    text, group, task = fields.text(data[key], "'text'"), fields.group(record), task_of(record)
    questions_keys = (name for name in record if _RESPONSES in name or _SUGGESTION in name)
    extra = fields.extra(record, key, *_OWN, *questions_keys)
    if not work:
        unfinished.add("nobody")
    return [
        annotation(
            offset_document(text, work[user], fields.origin, group, extra),
            task,
            fields.origin,
            fields.line,
            Standing.UNFINISHED if user in unfinished else Standing.FINISHED,
        )
        for user in list(work) or sorted(unfinished)[:1]
    ]


def _responses(record: Record, fields: Fields) -> Iterator[tuple[str, Mapping[str, Any]]]:
    """Each response in the nested form, with the name of its question."""
    if "annotation_agent" in record:  # version 1 keeps one annotation a record
        yield "annotation", {"value": record.get("annotation")}
    for question, listed in fields.mapping(record.get("responses") or {}, "'responses'").items():
        for response in fields.items(listed, "the responses"):
            yield question, fields.mapping(response, "a response")
    for key in (key for key in record if key.endswith(_RESPONSES)):
        values, users, statuses = (
            dict(enumerate(fields.items(record.get(key + part), repr(key + part))))
            for part in ("", ".users", ".status")
        )
        if isinstance(first := as_rows(values.get(0)), Mapping) and looks_like_spans([first]):
            values = {0: list(values.values())}  # one user's spans, not wrapped in a list
        for index, value in values.items():
            user, status = users.get(index, index), statuses.get(index)
            yield key.removesuffix(_RESPONSES), {"value": value, "user_id": user, "status": status}
