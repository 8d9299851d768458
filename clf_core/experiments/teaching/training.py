"""`train_model`, and the folder that it saves."""

import json
import os
from contextlib import suppress
from pathlib import Path
from typing import Any

from clf_core.experiments.teaching.course import Course
from clf_core.experiments.teaching.lesson import Lesson, Start
from clf_core.experiments.teaching.notes import data_notes, placement_lines
from clf_core.hierarchy.decisions import Decision, load_decisions, save_decisions
from clf_core.models.folder import MANIFEST, replaceable_files
from clf_core.models.model import Model
from clf_core.support.errors import ClfError
from clf_core.support.progress import say
from clf_core.support.storage import file_sha256, fingerprint, replacing

DECISIONS = "decisions.yaml"


def train_model(
    corpora: Any,
    start: Start = "shipped",
    *,
    dev: Any = (),
    out: str | Path | None = None,
    **parameters: Any,
) -> Model:
    """A tagger that knows the corpora's labels, and all that `start` knew.

    `corpora` and `dev` are each a `Corpus`, anything that `read_corpus` reads, or a list of such;
    or `corpora` is one suite file. `start` is `shipped`, `none`, a model or its folder. With
    `out`, the model and its decisions are saved there. `decisions` is one of the parameters.
    """
    lesson = Lesson(corpora, start, dev=dev, **parameters)
    if out is not None:
        require_room(Path(out))
    for line in (*data_notes(lesson), *placement_lines(lesson)):
        say(line)
    model, scores = Course(lesson).run()
    for each in scores:
        say(f"{each.name}: F1 {each.f1:.1f} on {len(each.documents):,} held-out sentences.")
    if out is not None:
        save_taught(model, lesson, Path(out))
    return model


def require_room(folder: Path) -> None:
    """Refuse now what saving would refuse after the training."""
    folder = folder.expanduser().resolve()
    replaceable_files(folder)
    nearest = next(each for each in (folder, *folder.parents) if each.exists())
    if not nearest.is_dir() or not os.access(nearest, os.W_OK):
        raise ClfError(f"cannot write in {nearest}. Choose another folder for the model.")


def save_taught(model: Model, lesson: Lesson, folder: Path) -> None:
    """With its decisions beside it. A file of them that someone has edited is never lost."""
    folder, decisions = folder.expanduser(), lesson.new_decisions
    file, earlier = folder / DECISIONS, None
    with suppress(OSError, ValueError, LookupError):
        earlier = json.loads((folder / MANIFEST).read_bytes())["about"]["decisions"]
    model.about["decisions"] = _fingerprint(decisions)
    model.save(folder)
    if file.exists():
        there = ""
        with suppress(ClfError):
            there = _fingerprint(load_decisions(file))
        if there == model.about["decisions"]:
            return
        if there != earlier or b"#" in file.read_bytes():
            copy = file.with_name(f"{DECISIONS}.{file_sha256(file)[:8]}.bak")
            with replacing(copy) as draft:
                draft.write_bytes(file.read_bytes())
            say(f"{file} had been edited, so a copy is kept as {copy.name}.")
    save_decisions(file, decisions)


def _fingerprint(decisions: list[Decision]) -> str:
    return fingerprint([decision.model_dump(mode="json") for decision in decisions])
