"""The measured figures: a JSON file for each benchmark, and a row for each of its cases."""

import json
import platform
import subprocess
import time
from collections.abc import Mapping
from contextlib import suppress
from importlib import import_module
from pathlib import Path
from typing import Any

import torch
from filelock import FileLock, Timeout

from clf_core.support.keys import PLANS_USED
from clf_core.support.locations import cache_folder
from clf_core.support.storage import fingerprint, write_text

ROOT = Path(__file__).parents[1]
FOLDER = ROOT / "docs" / "figures"
Row = dict[str, Any]


def rows_of(name: str) -> list[Row]:
    path = FOLDER / f"{name}.json"
    return list(json.loads(path.read_bytes())["rows"]) if path.exists() else []


def measure(name: str, since: str) -> None:
    """Measure each case that has no row from the commit `since` or a later one. A case that
    another process has taken is left to it."""
    recent = {git("rev-parse", since), *git("rev-list", f"{since}..HEAD").split()}
    for case in import_module(f"benchmarks.{name}").CASES:
        with suppress(Timeout), _lock(name, case).acquire(blocking=False):
            old = next((row for row in rows_of(name) if row["case"] == case), {})
            if not old or not any(each.startswith(old["commit"]) for each in recent):
                measure_case(name, case, old.get("plans", []))


def measure_case(name: str, case: Row, earlier_plans: list[str]) -> None:
    """Its row records the hash of each plan behind it. A plan with the same hash as before gives
    the same model, so that comes from the cache and is only scored again."""
    benchmark, commit = import_module(f"benchmarks.{name}"), git("rev-parse", "--short", "HEAD")
    started = time.monotonic()
    PLANS_USED.clear()
    figures = benchmark.measure(**case)
    changed = f"{len(PLANS_USED.difference(earlier_plans))} of {len(PLANS_USED)} plans changed"
    print(name, case, f"{time.monotonic() - started:.0f} s, {changed}", flush=True)
    row = {"case": case, "commit": commit, "machine": _machine(), "plans": sorted(PLANS_USED)}
    _record(name, row | {"figures": figures}, benchmark.CASES)


def git(*arguments: str) -> str:
    return subprocess.check_output(["git", *arguments], cwd=ROOT, text=True).strip()


def _record(name: str, new: Row, cases: list[Row]) -> None:
    text = json.dumps(new, default=lambda value: value.tolist())  # NumPy's numbers
    new = json.loads(text, parse_float=lambda x: round(float(x), 3), parse_constant=lambda _: None)
    with _lock(name, {}):
        rows = [new, *rows_of(name)]
        kept = (next((row for row in rows if row["case"] == case), None) for case in cases)
        lines = ",\n".join(json.dumps(row, ensure_ascii=False) for row in kept if row)
        head = '{"format": "clf-figures", "version": 1, "rows": ['
        write_text(FOLDER / f"{name}.json", f"{head}\n{lines}\n]}}\n")


def _lock(name: str, case: Mapping[str, Any]) -> FileLock:
    return FileLock(cache_folder() / "benchmarks" / f"{name}-{fingerprint(case)}.lock")


def _machine() -> str:
    gpu = f", {torch.cuda.get_device_name()}" if torch.cuda.is_available() else ""
    return f"{platform.machine()}{gpu}, threads: {torch.get_num_threads()}"
