import pytest

from clf_core import ClfError, Run, compare_runs
from clf_core.course import runs_figure


def recorded(folder, f1, **parameters):
    run = Run(out=folder, **parameters)
    run.record("schemes", {"systems": {"a": {"F1": f1, "fine recall": None}, "b": {"F1": 1.0}}})
    return folder


def test_runs_are_told_apart_by_the_parameters_that_differ(tmp_path):
    runs = compare_runs(recorded(tmp_path / str(x), 100 * x, beta=x, seed=3) for x in (0.8, 0.2))
    assert list(runs) == ["run", "beta", "system", "F1", "fine precision", "fine recall"]
    assert runs.query("system == 'a'")[["beta", "F1"]].to_numpy().tolist() == [[0.8, 80], [0.2, 20]]
    line = runs_figure(runs).data[0]
    assert (list(line.x), list(line.y)) == ([0.2, 0.8], [20, 80])
    with pytest.raises(ClfError, match="none of these runs has a figure for fine recall"):
        runs_figure(runs, "fine recall")


def test_runs_that_differ_in_words_are_colours(tmp_path):
    folders = recorded(tmp_path / "x", 5.0), recorded(tmp_path / "y", 6.0, seeds="1,2")
    runs = compare_runs(folders)
    assert runs["seeds"].unique().tolist() == ["", "1,2"]
    assert [dots.name for dots in runs_figure(runs).data] == list(map(str, folders))


def test_a_folder_without_a_comparison_is_named(tmp_path):
    with pytest.raises(ClfError, match=r"has no comparison.*--only 06"):
        compare_runs(tmp_path)
