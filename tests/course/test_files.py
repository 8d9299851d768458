from clf_core.course import notebook
from clf_core.course.notebook import file_list
from clf_core.support.progress import UNATTENDED


def test_a_file_has_its_path_and_a_link_where_the_notebook_can_reach_it(tmp_path, monkeypatch):
    (folder := tmp_path / "my <runs>").mkdir()
    (folder / "a.html").write_text("x" * 2000)
    monkeypatch.delenv(UNATTENDED, raising=False)
    monkeypatch.chdir(tmp_path)
    shown = file_list(folder, ["a.html"]).data
    assert f'{tmp_path}/my &lt;runs&gt;/a.html</code> <a href="my%20%3Cruns%3E/a.html">' in shown
    monkeypatch.setenv(UNATTENDED, "1")
    assert '>a.html</code> <a href="a.html">open</a> (2 KB)' in file_list(folder, ["a.html"]).data


def test_the_shipped_notebooks_link_to_the_run_folder_beside_them(tmp_path, monkeypatch):
    (here := tmp_path / "notebooks").mkdir()
    (tmp_path / "a.html").write_text("x")
    monkeypatch.delenv(UNATTENDED, raising=False)
    monkeypatch.chdir(here)
    assert "href" not in file_list(tmp_path, ["a.html"]).data
    monkeypatch.setattr(notebook, "NOTEBOOKS", here)
    assert '<a href="../a.html">' in file_list(tmp_path, ["a.html"]).data
