"""Making scores mean what they say."""

import math
from collections.abc import Sequence

import numpy as np
from numpy.typing import NDArray
from scipy.optimize import minimize, minimize_scalar
from scipy.special import expit, logit, logsumexp

from clf_core.method.hierarchy.candidates import Candidates, Floats
from clf_core.method.model.heads import Calibration, Found
from clf_core.method.model.model import Model
from clf_core.method.text.part import Part
from clf_core.toolkit.evaluating.judge import Judge

_PRIOR = 2.0  # holds the fit near "no change" when there is little dev data


def calibrate(model: Model, candidates: Candidates, dev: Sequence[Part]) -> None:
    """Fit `model.calibration`. One temperature serves both given and found spans."""
    model.calibration = Calibration(backs_off=True)
    if not (dev := [part for part in dev if len(part)]):
        return
    prepared = [(part.sentences, model.encoder.prepare(part.sentences, keep=True)) for part in dev]
    probabilities = np.concatenate([model.probabilities(model.scores(*each)) for each in prepared])
    right = np.concatenate([candidates.mask(part.corpus, part.labels) for part in dev])
    model.calibration = Calibration(fit_temperature(probabilities, right), backs_off=True)
    if model.finds_spans:
        judges = (Judge(model.hierarchy, part) for part in dev)
        found = list(zip(judges, (model.find(*each) for each in prepared), strict=True))
        model.calibration = fit_span_scaling(found, model.calibration)


def fit_temperature(probabilities: Floats, candidates: NDArray[np.bool_]) -> float:
    """The temperature under which the gold candidates [mention, node] are likeliest."""
    logs = np.log(probabilities.clip(1e-30))

    def loss(log_temperature: float) -> float:
        scores = logs / np.exp(log_temperature)
        missed = logsumexp(scores, 1) - logsumexp(np.where(candidates, scores, -np.inf), 1)
        return float(missed.sum() + _PRIOR * log_temperature**2)

    best = minimize_scalar(loss, bounds=(-3, 3), options={"xatol": 1e-3})
    return round(float(np.exp(best.x)), 3)


def fit_span_scaling(dev: Sequence[tuple[Judge, Found]], given: Calibration) -> Calibration:
    """`given`, with the slope and shift under which the verdicts are likeliest, and a floor.

    For calibrated scores the floor with the best F1 is half of that F1, which is steadier than a
    search on a small dev set.
    """
    # A typing-only corpus never calls a span in unmarked text wrong, so it would flatter them.
    dev = [pair for pair in dev if not pair[0].part.typing_only] or dev
    judged = [(judge(found.calibrated(given)), found) for judge, found in dev]
    exists = np.concatenate([found.calibrated(given).exists[said.rows] for said, found in judged])
    of_type = np.concatenate([said.score for said, _ in judged]) / exists
    right = np.concatenate([said.right for said, _ in judged])

    def loss(values: Floats) -> float:
        score = of_type * expit(np.exp(values[0]) * logit(exists) + values[1])
        missed = -np.log(np.where(right, score, 1 - score).clip(1e-9)).sum()
        return float(missed + _PRIOR * np.square(values).sum())

    log_slope, shift = minimize(loss, np.zeros(2)).x.tolist()
    floor = float(np.mean([said.spans.f1 for said, _ in judged])) / 2
    scaling = {"slope": math.exp(log_slope), "shift": shift, "floor": floor}
    return given._replace(**{name: round(value, 3) for name, value in scaling.items()})
