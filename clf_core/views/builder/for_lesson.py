"""Opening the builder on the placements that a lesson suggests, to correct them."""

from pathlib import Path

from clf_core.experiments.teaching.lesson import Lesson
from clf_core.hierarchy.builder import Builder
from clf_core.hierarchy.extending import decisions_of, node_labels
from clf_core.hierarchy.usage import Usage
from clf_core.views.builder.widget import BuilderWidget


def builder_for_lesson(lesson: Lesson, path: str | Path) -> BuilderWidget:
    """`path` may be the file that `clf train` saved. A new one is written at the first change."""
    builder = Builder(
        [*node_labels(lesson.known), *lesson.suite.labels],
        path,
        base=decisions_of(lesson.known) if lesson.start else lesson.base_decisions,
        opening=lesson.new_decisions,
        vocabulary=lesson.vocabulary,
    )
    usage = Usage({name: corpus.train for name, corpus in lesson.suite.corpora.items()})
    return BuilderWidget(builder, usage, lesson.suggester)
