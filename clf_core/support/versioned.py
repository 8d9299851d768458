"""Stored formats name themselves and their version; what is read is validated here."""

from collections.abc import Callable, Sequence
from pathlib import Path
from typing import Any, TypeVar

from pydantic import BaseModel, ConfigDict, ValidationError
from pydantic_core import from_json

from clf_core.support.errors import InputError
from clf_core.support.yaml_files import line_of, load_yaml


class Schema(BaseModel):
    model_config = ConfigDict(extra="forbid", frozen=True)


S = TypeVar("S", bound=Schema)


def listed(value: Any) -> Any:
    """Lets a file give one item where a list is expected."""
    return [value] if isinstance(value, str | dict) else value


def read_json_as(schema: type[S], path: Path, remedy: str) -> S:
    try:
        content = from_json(path.read_bytes())
    except OSError as error:
        raise InputError(path, None, f"{error.strerror}. {remedy}") from error
    except ValueError as error:
        raise InputError(path, None, f"cut short or damaged ({error}). {remedy}") from error
    return _validate(schema, content, path, lambda _: None)


def read_yaml_as(schema: type[S], path: Path) -> S:
    return _validate(schema, load_yaml(path) or {}, path, lambda keys: line_of(path, keys))


def describe_fault(fault: Any) -> str:
    """One of pydantic's findings, in a user's words."""
    place = ".".join(str(key) for key in fault["loc"])
    if fault["type"] == "extra_forbidden":
        return f"{place} is not a known key"
    if fault["type"] == "missing":
        return f"{place} is missing"
    if fault["type"] == "value_error":
        return f"{place}: {fault['ctx']['error']}".removeprefix(": ")
    wanted = "expected keys with values" if fault["type"] == "model_type" else fault["msg"].lower()
    return f"{place or 'the file'}: {wanted}, not {fault['input']!r:.80}"


def _validate(
    schema: type[S], content: Any, path: Path, find_line: Callable[[Sequence[Any]], int | None]
) -> S:
    # Checked first: a newer file may well fail the schema for reasons that would only mislead.
    newest = schema.model_fields["version"].default
    version = str(content.get("version", "")) if isinstance(content, dict) else ""
    if version.isdecimal() and (len(version) > 9 or int(version) > newest):
        raise InputError(
            path,
            find_line(["version"]),
            f"format version {version} is newer than this release reads ({newest}). Upgrade CLF.",
        )
    try:
        return schema.model_validate(content)
    except ValidationError as error:
        fault = error.errors()[0]
        raise InputError(path, find_line(fault["loc"]), describe_fault(fault)) from None
