"""How often the suggestions are right, and what accepting all of them costs a model."""

from dataclasses import replace

import pandas as pd

from clf_core.course.builder.audit import Trial, blind_to, trials
from clf_core.course.run import Run
from clf_core.course.typing.tables import compare
from clf_core.data.decisions.decision import own_hierarchy_decisions
from clf_core.data.decisions.expert import RecordedExpert
from clf_core.method.hierarchy.merging import merge
from clf_core.method.hierarchy.tree import Hierarchy
from clf_core.method.typing.best_effort import Answers, Option
from clf_core.toolkit.suggest.moves import Spaces
from clf_core.toolkit.suggest.suggester import Suggester
from clf_core.toolkit.suggest.suggestion import place_automatically

SHOWN = 3
ENOUGH_MENTIONS = 20
_COLUMNS = (
    *("corpus", "label", "mentions", "rank", "answers", "answers_with_walk", "walk"),
    *("recorded", "suggested", "confidence"),
)


def leave_one_out(run: Run, suggester: Suggester) -> pd.DataFrame:
    """Merge each corpus last. A row a recorded label; `rank` is missing unless among those shown.

    `answers` is the rank; after a miss, the rejections and the picks in a placement editor.
    `answers_with_walk` follows a miss with the whole walk instead, which alone costs `walk`.
    """
    rows = [
        _row(trial, suggester)
        for corpus in run.suite.corpora
        for trial in trials(corpus, run, suggester, SHOWN)
    ]
    return pd.DataFrame(rows, columns=_COLUMNS).astype({"rank": "Int64"})


def summarise(frame: pd.DataFrame) -> dict[str, float | None]:
    """Shares are percentages. `first` and `first_three` are over labels with enough mentions."""
    rank = frame["rank"].fillna(SHOWN + 1).astype(int)
    enough = rank[frame["mentions"] >= ENOUGH_MENTIONS]
    figures = {
        "first": 100 * (enough == 1).mean(),
        "first_three": 100 * (enough <= SHOWN).mean(),
        "first_of_all": 100 * (rank == 1).mean(),
        "first_three_of_all": 100 * (rank <= SHOWN).mean(),
        "answers": frame["answers"].mean(),
        "answers_worst_corpus": frame.groupby("corpus")["answers"].mean().max(),
        "answers_with_walk": frame["answers_with_walk"].mean(),
        "walk": frame["walk"].mean(),
    }
    return {"labels": len(frame), "labels_with_enough_mentions": len(enough)} | {
        name: None if pd.isna(value) else round(float(value), 2) for name, value in figures.items()
    }


def automatic_hierarchy(run: Run, suggester: Suggester) -> Hierarchy:
    """The first corpus as it arranges itself, and `place_automatically` for the others.

    No recorded decision places a label, and none about a corpus weighs the suggestions for it.
    """
    first, *others = run.suite.corpora.values()
    labels, decisions = list(first.labels), own_hierarchy_decisions(first.labels)
    for corpus in others:
        labels += corpus.labels
        decisions = place_automatically(labels, blind_to(corpus.name, run, suggester), decisions)
    return merge(labels, RecordedExpert(decisions))


def automatic_cost(run: Run, suggester: Suggester) -> pd.DataFrame:
    """The marginal-loss model on the recorded and the automatic hierarchy, scored on the first."""
    automatic = automatic_hierarchy(run, suggester)
    answers = run.models_over(automatic).unified_answers("marginal")
    systems = {
        "recorded": run.models.unified_answers("marginal"),
        "automatic": translated(answers, automatic, run.hierarchy),
    }
    table = compare(systems, run.models.gold(), run.settings.resamples, run.settings.seed)
    kept = [name for name in ("F1", "low", "high", "fine recall") if name in table]
    return table[kept].assign(nodes=[len(run.hierarchy), len(automatic)])


def translated(answers: Answers, source: Hierarchy, target: Hierarchy) -> Answers:
    """A node of `source` stands for the label that added it, so for its nodes in `target`."""
    options = []
    for option in answers.options:
        tops = target.mapping[source.label_of(option.tops[0]).key]
        options.append(Option(option.name, frozenset(tops), tops))
    return replace(answers, options=options)


def _row(trial: Trial, suggester: Suggester) -> dict[str, object]:
    label, spaces = trial.turn.step.label, Spaces(trial.turn.before)
    recorded, rejected = spaces.move_of(trial.turn.step), len(trial.suggestions)
    has_parent = recorded.kind in ("new", "above")
    picks = has_parent + len(recorded.parts) + len(trial.turn.step.remapped)
    return {
        "corpus": label.corpus,
        "label": label.name,
        "mentions": int(suggester.pairs.seen.mentions[suggester.pairs.number(label)]),
        "rank": trial.rank,
        "answers": trial.rank or rejected + picks,
        "answers_with_walk": trial.rank or rejected + trial.turn.questions,
        "walk": trial.turn.questions,
        "recorded": trial.recorded,
        "suggested": trial.suggestions[0].summary,
        "confidence": trial.suggestions[0].confidence,
    }
