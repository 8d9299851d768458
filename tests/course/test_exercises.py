"""The notebooks' small cases, which need no suite: their assertions, and their exercises."""

import re

import nbformat
import pytest

from clf_core.course.exercises import check
from clf_core.course.runner import find_notebooks

LESSONS = find_notebooks(only=[f"{number:02}" for number in range(1, 13)])


def cells_to_run(path, tags, answered):
    """The code of the cells with these tags. An exercise's answer is folded in the next cell."""
    cells = nbformat.read(path, 4).cells
    for cell, after in zip(cells, [*cells[1:], None], strict=True):
        own = cell.metadata.get("tags", ())
        if "exercise" in own and answered:
            [answer] = re.findall(r"```python\n(.*?)```", after.source, re.DOTALL)
            yield re.sub(r"(?m)^(?=\w+ = check\()", lambda _, a=answer: f"{a}\n", cell.source)
        elif set(tags).intersection(own):
            yield cell.source


@pytest.mark.parametrize("answered", [False, True])
@pytest.mark.parametrize("path", LESSONS, ids=lambda path: path.stem)
def test_the_small_cases_agree_with_the_library_and_the_answers_pass(path, answered, capsys):
    namespace = {}
    for source in cells_to_run(path, ["toy"], answered):
        exec(source, namespace)
    verdict = capsys.readouterr().out.splitlines()[-1]
    assert verdict.startswith("Right, in all" if answered else "Not answered yet")


@pytest.mark.parametrize(
    ("answer", "said"),
    [
        (lambda x: x + 1, "(3)\ngave 4, but should give 6.\nDouble it."),
        (lambda x: [2 * x], "gave [6], but"),
        (lambda x: "six", "gave 'six', but"),
        (lambda x: x / 0, "raised ZeroDivisionError"),
    ],
)
def test_a_check_says_what_is_wrong(answer, said, capsys):
    assert not check(answer, ((3,), 6, "Double it."))
    assert said in capsys.readouterr().out
