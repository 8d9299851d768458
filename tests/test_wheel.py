"""The package as a user installs it, away from the checkout."""

import json
import os
import re
import shlex
import shutil
import site
import subprocess
import sys
import venv
from pathlib import Path

import pytest

from clf_core import load_results
from clf_core.course.runner import find_notebooks

pytestmark = pytest.mark.slow
CHECKOUT = Path(__file__).parents[1]


def wheel(folder):
    build = [sys.executable, "-m", "build", "--wheel", "--outdir", folder, CHECKOUT]
    subprocess.run(build, check=True, capture_output=True)
    return next(folder.glob("*.whl"))


def _try_the_readmes_three_lines(call, home):
    readme = (CHECKOUT / "README.md").read_text(encoding="utf-8")
    lines = re.search(r"```sh\n(clf train .*?)```", readme, re.DOTALL)[1].splitlines()
    for name in ("recipes.jsonl", "held_out.jsonl"):
        shutil.copyfile(CHECKOUT / "data/examples/recipes.jsonl", home / name)
    (home / "notes.txt").write_text("Fry the garlic in a skillet.")
    _, scores, tagged = (call(*shlex.split(line)) for line in lines)
    assert "INGREDIENT" in scores
    assert "INGREDIENT" in {span["type"] for span in json.loads(tagged)["spans"]}
    assert (home / "errors.html").is_file()


@pytest.mark.parametrize("source", ["wheel", "git"])
def test_it_runs_and_hands_out_its_notebooks(tmp_path, source):
    if source == "git" and not (CHECKOUT / ".git").exists():
        pytest.skip("needs a git checkout")
    package = wheel(tmp_path / "dist") if source == "wheel" else f"git+{CHECKOUT.as_uri()}"
    env, home = tmp_path / "env", tmp_path / "home"
    home.mkdir()
    venv.create(env, symlinks=True)
    install = [sys.executable, "-m", "pip", "--python", env / "bin/python", "install", "--no-deps"]
    subprocess.run([*install, package], check=True, capture_output=True)
    # Borrow the dependencies. A folder named in a .pth file does not bring in the checkout.
    [packages] = env.glob("lib/*/site-packages")
    (packages / "borrowed.pth").write_text(site.getsitepackages()[0])
    (templates := env / "share/jupyter/nbconvert").parent.mkdir(parents=True, exist_ok=True)
    templates.symlink_to(Path(sys.prefix) / "share/jupyter/nbconvert")

    def call(program, *arguments):
        plain = {name: value for name, value in os.environ.items() if name != "PYTHONPATH"}
        done = subprocess.run(
            [env / "bin" / program, *arguments], cwd=home, env=plain, capture_output=True, text=True
        )
        assert done.returncode == 0, done.stderr
        return done.stdout

    assert str(env) in call(
        "python", "-c", "from clf_core.support.locations import DATA; print(DATA)"
    )
    assert "weights.safetensors" in [path.name for path in packages.glob("clf_core/*/*/tagger/*")]
    call("clf", "notebooks")
    copied = [path.name for path in find_notebooks(home / "notebooks")]
    assert copied == [path.name for path in find_notebooks()]
    if source == "wheel":
        _try_the_readmes_three_lines(call, home)
    call("clf", "run", "--only", "01")
    assert len(load_results(home / "runs/sample/results.json")["corpora"]["labels"]) == 6
