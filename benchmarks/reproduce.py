"""`make reproduce`: the reference comparison in one seed, beside the published figures."""

import time

import pandas as pd

from benchmarks import comparison
from benchmarks._store import rows_of

MEASURES = ["F1", "fine precision", "fine recall"]


def main() -> None:
    started, (case, *_) = time.monotonic(), comparison.CASES
    seeds = [row for row in rows_of("comparison") if row["case"] | {"seed": 0} == case]
    published = pd.concat(pd.DataFrame(row["figures"], dtype=float).T for row in seeds)
    by_system = published.groupby(level=0, sort=False)
    here = pd.DataFrame(comparison.measure(**case)).T
    print("Typing on the open suite's test mentions, in per cent.")
    for measure in MEASURES:
        columns = {
            "this run": here[measure],
            "published, same seed": by_system[measure].nth(0),
            f"mean of {len(seeds)} seeds": by_system[measure].mean(),
            "their deviation": by_system[measure].std(),
        }
        table = pd.DataFrame(columns).rename_axis(columns=measure)
        print("", table.to_string(float_format="%.1f", na_rep=""), sep="\n")
    print("\nAnother processor rounds differently, which can move F1 by half a point.")
    print(f"This took {(time.monotonic() - started) / 60:.1f} minutes.")


if __name__ == "__main__":
    main()
