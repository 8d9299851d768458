"""The published runs of `speed`."""

from typing import Any

from benchmarks import speed

CASES = [{"run": number} for number in range(2)]


def measure(run: int) -> dict[str, Any]:
    return {row.pop("name"): row for row in speed.measure()}
