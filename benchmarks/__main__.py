"""Run the benchmarks: `python -m benchmarks [NAME]...`.

Rows with a peer go to runs/bench.json, where `ratio` is the peer's time over ours. Rows that only
measure us go to runs/bench_own.json.
"""

import pkgutil
import sys
from importlib import import_module
from pathlib import Path

from clf_core.storage import write_json


def main() -> None:
    found = [module.name for module in pkgutil.iter_modules([str(Path(__file__).parent)])]
    rows = []
    for name in sys.argv[1:] or [name for name in found if not name.startswith("_")]:
        measure = getattr(import_module(f"benchmarks.{name}"), "measure", list)
        for row in measure():
            print(row, flush=True)
            rows.append(row)
    write_json(Path("runs/bench.json"), [row for row in rows if "peer" in row])
    write_json(Path("runs/bench_own.json"), [row for row in rows if "peer" not in row])


if __name__ == "__main__":
    main()
