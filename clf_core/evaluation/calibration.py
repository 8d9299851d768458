"""Making scores mean what they say, and measuring whether they do."""

from collections.abc import Sequence

import numpy as np
import pandas as pd
from numpy.typing import NDArray
from scipy.optimize import minimize, minimize_scalar
from scipy.special import logsumexp

from clf_core.evaluation.tagging import Judge
from clf_core.hierarchy.readout import Floats
from clf_core.models.wild.finding import Calibration, Found

BINS = 10
FLOORS = tuple(step / 20 for step in range(15))
_PRIOR = 2.0  # holds the fit near "no change" when there is little dev data


def reliability(scores: Floats, right: NDArray[np.bool_]) -> pd.DataFrame:
    """The count, mean score and share right in each of ten equal ranges of score."""
    frame = pd.DataFrame({"score": scores, "right": right.astype(float)})
    by_range = frame.groupby(np.minimum((scores * BINS).astype(int), BINS - 1))
    return by_range.mean().assign(count=by_range.size())


def calibration_error(scores: Floats, right: NDArray[np.bool_]) -> float:
    """The expected calibration error: the mean gap between score and share right, from 0 to 1."""
    table = reliability(scores, right)
    gaps = (table["score"] - table["right"]).abs()
    return float((gaps * table["count"]).sum() / max(len(scores), 1))


def fit_temperature(probabilities: Floats, candidates: NDArray[np.bool_]) -> float:
    """The temperature under which the gold candidates [mention, node] are likeliest."""
    logs = np.log(probabilities.clip(1e-30))

    def loss(log_temperature: float) -> float:
        scores = logs / np.exp(log_temperature)
        missed = logsumexp(scores, 1) - logsumexp(np.where(candidates, scores, -np.inf), 1)
        return float(missed.sum() + _PRIOR * log_temperature**2)

    best = minimize_scalar(loss, bounds=(-3, 3), options={"xatol": 1e-3})
    return round(float(np.exp(best.x)), 3)


def fit_tagger(dev: Sequence[tuple[Judge, Found]]) -> Calibration:
    """The scaling under which the judges' verdicts are likeliest, and the floor.

    For calibrated scores the best floor is half of the F1, which is steadier than a search
    on a small dev set.
    """
    # A typing-only corpus never calls a span in unmarked text wrong, so it would flatter them.
    dev = [pair for pair in dev if not pair[0].passages.typing_only] or dev
    judged = [(judge, judge(found), found) for judge, found in dev]
    parts = [
        (found.take(said.rows), judge.readout.own[said.choice], said.right)
        for judge, said, found in judged
    ]

    def scaling(values: Sequence[float]) -> Calibration:
        return Calibration(float(np.exp(values[0])), float(np.exp(values[1])), float(values[2]))

    def loss(values: Sequence[float]) -> float:
        total = _PRIOR * float(np.square(values).sum())
        for found, label_nodes, right in parts:
            scaled = found.calibrated(scaling(values))
            score = scaled.exists * (scaled.probabilities * label_nodes).sum(1)
            total -= np.log(np.where(right, score, 1 - score).clip(1e-9)).sum()
        return total

    start = np.vstack([np.zeros(3), 0.3 * np.eye(3)])
    options = {"initial_simplex": start, "xatol": 0.01, "fatol": 0.1}
    fitted = scaling(minimize(loss, start[0], method="Nelder-Mead", options=options).x)
    floor = sum(said.spans.f1 for _, said, _ in judged) / max(len(judged), 1) / 2
    return Calibration(*(round(value, 3) for value in (*fitted[:3], floor)))


def best_floor(dev: Sequence[tuple[Judge, Found]], member: Floats) -> float:
    """The least sureness of a kept span that gives the best mean F1, for any scores."""
    totals = np.zeros(len(FLOORS))
    for judge, found in dev:
        said = judge(found)
        kept = found.sureness(member)[said.rows] >= np.array(FLOORS)[:, None]
        totals += 2 * (kept & said.right).sum(1) / np.maximum(kept.sum(1) + said.gold, 1)
    return FLOORS[int(totals.argmax())]
