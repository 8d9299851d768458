"""The eight methods. They differ only in the loss that the final model is trained by."""

from collections.abc import Callable
from statistics import fmean
from typing import NamedTuple

from torch import Tensor

from clf_core.errors import ClfError
from clf_core.models.crf import CRF, UNKNOWN
from clf_core.models.tagging.bilstm import BiLstmCrf
from clf_core.models.tagging.inputs import Batch
from clf_core.models.tagging.tags import OUTSIDE
from clf_core.settings.incomplete import METHODS, Method
from clf_core.training.incomplete import losses
from clf_core.training.incomplete.cross_fitting import Round, cross_fit, supervised_by
from clf_core.training.incomplete.problem import entity_share
from clf_core.training.incomplete.trainer import Loss, Trainer

RATIO_WEIGHT = 0.6  # as a share of the balancing weight; chosen on CoNLL-2003's dev split


class Trained(NamedTuple):
    model: BiLstmCrf
    rounds: list[Round]


def train_method(method: Method, trainer: Trainer, folds: int = 2) -> Trained:
    rounds: list[Round] = []
    if method in ("hard", "soft"):
        q, rounds = cross_fit(trainer, method == "soft", folds)
        loss = supervised_by(q)
    else:
        loss = _single_stage_loss(method, trainer)
    model = trainer.new_model()
    trainer.fit(method, model, loss)
    return Trained(model, rounds)


def _single_stage_loss(method: Method, trainer: Trainer) -> Loss:
    problem = trainer.problem

    def on_known(loss: Callable[[CRF, Tensor, Tensor, Tensor], Tensor]) -> Loss:
        return lambda crf, scores, batch: loss(
            crf, scores, batch.lengths, trainer.known[batch.positions]
        )

    match method:
        case "complete":
            if problem.complete is None:
                raise ClfError(
                    f"the method complete needs every entity marked, but {problem.name} is "
                    "declared partial. Choose among the other methods."
                )
            return supervised_by(trainer.tags(problem.complete, OUTSIDE))
        case "simple":
            return supervised_by(trainer.tags(problem.train, OUTSIDE))
        case "missing_label":
            return supervised_by(trainer.known)
        case "partial_perceptron":
            return on_known(losses.partial_perceptron)
        case "transductive_perceptron":
            return on_known(losses.transductive_perceptron)
        case "entity_ratio":
            return _entity_ratio_loss(trainer)
    raise ClfError(f"unknown method {method}. The methods are {', '.join(METHODS)}.")


def _entity_ratio_loss(trainer: Trainer) -> Loss:
    problem = trainer.problem
    true_over_marked = problem.entity_ratio / entity_share(problem.train)
    # Each marked entity pulls towards entities, and the penalty pushes back. At the weight
    # `balance` the two cancel for a calibrated model, whatever rho and the sentences' length.
    balance = fmean(len(sentence.spans) for sentence in problem.train) / problem.entity_ratio

    def loss(crf: CRF, emissions: Tensor, batch: Batch) -> Tensor:
        known = trainer.known[batch.positions]
        # A batch holds sentences of one length, and short ones are far denser in entities. So its
        # target follows its own marked share, and averages to the corpus's ratio.
        marked = (known != UNKNOWN)[batch.mask].float().mean()
        target = (true_over_marked * marked).clamp(max=1)
        return losses.expected_entity_ratio(
            crf, emissions, batch.lengths, known, target, RATIO_WEIGHT * balance, margin=0.0
        )

    return loss
