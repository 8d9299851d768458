"""The eight methods. They differ only in the loss that the final model is trained by."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import partial
from typing import NamedTuple

import torch
from torch import Tensor

from clf_core.models.crf import CRF, UNKNOWN
from clf_core.models.tagging.bilstm import BiLstmCrf
from clf_core.models.tagging.inputs import Batch
from clf_core.models.tagging.tags import OUTSIDE
from clf_core.settings.incomplete import METHODS, Method, Penalty
from clf_core.support.errors import ClfError
from clf_core.training.incomplete import losses
from clf_core.training.incomplete.cross_fitting import Round, cross_fit, supervised_by
from clf_core.training.incomplete.problem import entity_share
from clf_core.training.incomplete.trainer import Loss, Trainer


class Trained(NamedTuple):
    model: BiLstmCrf
    rounds: list[Round]


@contextmanager
def _one_thread() -> Iterator[None]:
    """This network's operations are too small to share: a second thread gains little on an idle
    machine, and on a busy one each waits for the other."""
    usual = torch.get_num_threads()
    torch.set_num_threads(1)
    try:
        yield
    finally:
        torch.set_num_threads(usual)


@_one_thread()
def train_method(
    method: Method, trainer: Trainer, folds: int = 2, penalty: Penalty = "linear"
) -> Trained:
    problem = trainer.problem
    rounds: list[Round] = []
    match method:
        case "complete":
            if problem.complete is None:
                raise ClfError(
                    f"the method complete needs every entity marked, but {problem.name} is "
                    "declared partial. Choose among the other methods."
                )
            loss = supervised_by(trainer.tags(problem.complete, OUTSIDE))
        case "simple":
            loss = supervised_by(trainer.tags(problem.train, OUTSIDE))
        case "missing_label":
            loss = supervised_by(trainer.known)
        case "partial_perceptron":
            loss = _given_known_tags(trainer, losses.partial_perceptron)
        case "transductive_perceptron":
            loss = _given_known_tags(trainer, losses.transductive_perceptron)
        case "hard" | "soft":
            q, rounds = cross_fit(trainer, method == "soft", folds)
            loss = supervised_by(q)
        case "entity_ratio":
            loss = _linear_ratio(trainer) if penalty == "linear" else _hinged_ratio(trainer)
        case _:
            raise ClfError(f"unknown method {method}. The methods are {', '.join(METHODS)}.")
    model = trainer.new_model()
    trainer.fit(method, model, loss)
    return Trained(model, rounds)


def _given_known_tags(
    trainer: Trainer, loss: Callable[[CRF, Tensor, Tensor, Tensor], Tensor]
) -> Loss:
    known = trainer.known
    return lambda crf, emissions, batch: loss(crf, emissions, batch.lengths, known[batch.positions])


def _linear_ratio(trainer: Trainer) -> Loss:
    marked = sum(len(sentence.spans) for sentence in trainer.problem.train)
    price = marked / (trainer.problem.entity_ratio * len(trainer.known))
    return _given_known_tags(trainer, partial(losses.entity_ratio_linear, price=price))


def _hinged_ratio(trainer: Trainer) -> Loss:
    true_over_marked = trainer.problem.entity_ratio / entity_share(trainer.problem.train)

    def loss(crf: CRF, emissions: Tensor, batch: Batch) -> Tensor:
        known = trainer.known[batch.positions]
        # A batch holds sentences of one length, and short ones are far denser in entities. So its
        # target follows its own marked share, and averages to the corpus's ratio.
        marked = (known != UNKNOWN)[batch.mask].float().mean()
        target = (true_over_marked * marked).clamp(max=1)
        return losses.entity_ratio_hinge(crf, emissions, batch.lengths, known, target)

    return loss
