"""A decisions file that someone else may also be writing: another kernel, or an editor."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path

from filelock import FileLock

from clf_core.data.decisions.decision import Decision, load_decisions, save_decisions
from clf_core.support.errors import ClfError
from clf_core.support.outputs import keep_copy, writing


class ChangedElsewhere(ClfError):
    def __init__(self, path: Path) -> None:
        super().__init__(
            f"{path} was changed elsewhere, and has been read again. "
            "Your last step was not taken; repeat it if it still applies."
        )


@contextmanager
def locked(path: Path, consequence: str = "") -> Iterator[None]:
    """Keeps other kernels from the file while it is read and written."""
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        with FileLock(path.with_name(f".{path.name}.lock")):
            yield
    except OSError as error:
        raise ClfError(f"cannot write {path}: {error.strerror or error}.{consequence}") from error


class DecisionFile:
    """Overwrites only what it has seen. `backup` names the last copy kept for its comments."""

    def __init__(self, path: Path) -> None:
        self.path = path
        self.backup: Path | None = None
        self._seen = b""
        self._has_comments = False

    @property
    def changed(self) -> bool:
        return self._content() != self._seen

    def read(self) -> list[Decision]:
        content = self._content()  # taken first, so that a write in between counts as a change
        decisions = load_decisions(self.path) if content.strip() else []
        in_values = sum(decision.model_dump_json().count("#") for decision in decisions)
        self._seen, self._has_comments = content, content.count(b"#") > in_values
        return decisions

    def write(self, decisions: Sequence[Decision]) -> None:
        target = self.path.resolve()  # replacing a link would leave the real file behind
        with locked(target, " The answer was not taken."):
            if self.changed:
                raise ChangedElsewhere(self.path)
            if self._has_comments:
                self.backup = keep_copy(self.path)
            save_decisions(target, decisions)
            self._seen, self._has_comments = self._content(), False

    def _content(self) -> bytes:
        try:
            return self.path.read_bytes()
        except FileNotFoundError:
            return b""
        except OSError as error:
            raise ClfError(f"cannot read {self.path}: {error.strerror}") from error


def write_decisions(target: Path, decisions: Sequence[Decision], given: Path | None) -> None:
    """As an output. If that is the file which the user has `given`, it stays theirs, and grows."""
    if given and given.resolve() == target.resolve():
        theirs = (file := DecisionFile(target)).read()
        if any(each not in theirs for each in decisions):
            file.write([*(each for each in theirs if each not in decisions), *decisions])
    else:
        with writing(target) as draft:
            save_decisions(draft, decisions)
