"""Run benchmarks: `python -m benchmarks [NAME]...`, or with `--published` all that the docs show.

A published one keeps a row for each of its cases in docs/figures, from which the docs' tables are
then written. The others only time the code on this machine. Their rows go to runs/bench.json if
they have a peer, where `ratio` is the peer's time over ours, and else to runs/bench_own.json.
"""

import ast
import json
from importlib import import_module
from pathlib import Path
from typing import Annotated, Any

import typer

from benchmarks import _store
from benchmarks._tables import write_tables
from clf_core.support.storage import write_json

PUBLISHED = (
    *("comparison", "encoders", "notebooks", "ablation", "int8_cost", "incomplete", "placing"),
    *("teaching", "correcting", "from_lists", "matching", "card", "beside_flair"),
)
TIMINGS = ("crf", "explorer", "pipeline", "reading", "speed", "startup", "tagging_vs_spacy")
# Some or all of their cases need corpora that CLF may not download. Put your copies in CLF_DATA.
LICENSED = (
    *("comparison", "incomplete", "teaching", "correcting", "from_lists", "card"),
    *("encoders", "beside_flair", "placing", "tagging_vs_spacy"),
)


def _listing() -> str:
    def line(name: str) -> str:
        source = Path(__file__).with_name(f"{name}.py").read_bytes()
        summary = str(ast.get_docstring(ast.parse(source))).partition("\n")[0]
        return f"{name + ' *' * (name in LICENSED):19}{summary}"

    kinds = {"Published in the docs:": PUBLISHED, "Timings of this machine:": (*TIMINGS, "scale")}
    lists = ("\n".join(["\b", title, *map(line, names)]) for title, names in kinds.items())
    return "\n\n".join([*lists, "* needs licensed corpora in CLF_DATA, at least in part."])


app = typer.Typer(add_completion=False, rich_markup_mode=None)


@app.command(epilog=_listing())
def main(
    names: Annotated[list[str] | None, typer.Argument(help="[default: the timings]")] = None,
    published: Annotated[bool, typer.Option("--published", help="All that the docs show.")] = False,
    since: Annotated[
        str, typer.Option(help="Keep rows from this commit on [default: the code's last change].")
    ] = "",
) -> None:
    """Measure the figures in the docs, or time the code."""
    if unknown := [name for name in names or () if name not in (*PUBLISHED, *TIMINGS, "scale")]:
        raise typer.BadParameter(f"there is no benchmark {unknown[0]}. --help lists them.")
    since = since or _store.git(
        "log", "-1", "--format=%H", "--", "clf_core", "data/tagger/*.safetensors"
    )
    for name in names or (PUBLISHED if published else TIMINGS):
        if name in PUBLISHED:
            _store.measure(name, since)
            continue
        for row in import_module(f"benchmarks.{name}").measure():
            print(row, flush=True)
            _record(Path("runs/bench.json" if "peer" in row else "runs/bench_own.json"), row)
    if published or set(names or ()) & set(PUBLISHED):
        write_tables()


def _record(path: Path, row: dict[str, Any]) -> None:
    earlier = json.loads(path.read_text(encoding="utf-8")) if path.exists() else []
    write_json(path, [*(other for other in earlier if other["name"] != row["name"]), row])


if __name__ == "__main__":
    app()
