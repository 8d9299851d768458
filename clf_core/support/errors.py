"""The errors that a user can act on. The command line prints them as one line."""

from typing import Any


class ClfError(Exception):
    """A fault in the input or the surroundings. The message gives the cause and the remedy."""

    def __reduce__(self) -> tuple[Any, ...]:
        # The default would pass the message to `__init__`, where subclasses take other arguments.
        return Exception.__new__, (type(self), *self.args), self.__dict__


class InputError(ClfError):
    """A file that cannot be read as it stands."""

    def __init__(self, source: object, line: int | None, problem: str) -> None:
        super().__init__(f"{locate(source, line)}: {problem}")
        self.source, self.line, self.problem = str(source), line, problem


def locate(source: object, line: int | None) -> str:
    return str(source) if line is None else f"{source}, line {line}"
