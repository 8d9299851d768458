"""The docs' tables, from the stored figures, each between `<!-- NAME -->` and `<!-- end -->`."""

import json
import re
from collections.abc import Callable, Iterable, Sequence
from itertools import groupby
from operator import sub
from pathlib import Path
from statistics import fmean, stdev
from typing import Any

from benchmarks._store import ROOT, Row, rows_of
from clf_core.data.suites.catalog import catalog
from clf_core.support.storage import write_text
from clf_core.toolkit.settings import METHODS, Settings

PAGES = [ROOT / "README.md", *sorted(ROOT.glob("docs/*.md")), ROOT / "data/tagger/README.md"]
FEWEST_ANSWERS = 20
UNIFIED = "unified, marginal loss"
SYSTEMS = {
    UNIFIED: "The unified model",
    "unified, paper's loss": "The unified model, with the paper's loss",
    "router to silos": "A model for each corpus; a classifier picks one",
    "silos, HCL": "A model for each corpus; the most confident answers",
    "silos, idealistic": "A model for each corpus; the right one answers",
    "multi-head, idealistic": "One network with a head for each corpus",
}
Cells = Sequence[object]
Table = Iterable[Cells]  # the headings first
_MARKED = re.compile(r"(?s)<!-- (?!end)(\w+) -->\n.*?<!-- end -->")
_TABLES: dict[str, Callable[[], Table]] = {}


def write_tables() -> None:
    for page in PAGES:
        if (text := with_tables(page)) != page.read_text(encoding="utf-8"):
            write_text(page, text)
    _draw_merging()


def with_tables(page: Path) -> str:
    def filled(marked: re.Match[str]) -> str:
        heading, *rows = _TABLES[marked[1]]()
        lines = (heading, ["---"] * len(heading), *rows)
        table = "".join(f"| {' | '.join(map(_cell, line))} |\n" for line in lines)
        return f"<!-- {marked[1]} -->\n\n{table}\n<!-- end -->"

    return _MARKED.sub(filled, page.read_text(encoding="utf-8"))


def _cell(value: object) -> str:
    if isinstance(value, float):
        return f"{value:.1f}"
    return "" if value is None else f"{value:,}" if isinstance(value, int) else str(value)


def table(function: Callable[[], Table]) -> Callable[[], Table]:
    _TABLES[function.__name__] = function
    return function


def _all(benchmark: str, **case: Any) -> list[Row]:
    return [row["figures"] for row in rows_of(benchmark) if case.items() <= row["case"].items()]


def _one(benchmark: str, **case: Any) -> Row:
    [figures] = _all(benchmark, **case)
    return figures


def _mean(benchmark: str, figure: str, **case: Any) -> float:
    return fmean(each[figure] for each in _all(benchmark, **case))


def _spread(values: Iterable[float]) -> str:
    own = list(values)
    return f"{fmean(own):.1f} ± {stdev(own):.1f}"


def _interval(figure: float, low: float, high: float) -> str:
    return f"{figure:+.1f} ({low:+.1f} to {high:+.1f})"


def _section(notebook: str, name: str) -> Row:
    return dict(_one("notebooks", notebook=notebook)[name])


def _of_rows(title: str, rows: Row, columns: Sequence[str] = ()) -> Table:
    columns = columns or list(next(iter(rows.values())))
    yield title, *columns
    yield from ((name, *(row.get(column) for column in columns)) for name, row in rows.items())


@table
def parameters() -> Table:
    yield "parameter", "default", "meaning"
    for name, field in Settings.model_fields.items():
        default = field.default
        shown = ",".join(map(str, default)) if isinstance(default, tuple) else default
        shown = json.dumps(shown) if isinstance(shown, bool) else shown
        yield f"`{name}`", None if shown in (None, "") else f"`{shown}`", field.description


def _seeds(system: str, figure: str, **case: Any) -> list[float]:
    """A figure of the comparison, in each seed that has it."""
    rows = (row for row in rows_of("comparison") if row["case"] | {"seed": 0} == case | {"seed": 0})
    return [x for row in rows if (x := row["figures"][system][figure]) is not None]


def _over_seeds(system: str, figure: str, suite: str = "open", **case: Any) -> str | None:
    return _spread(own) if len(own := _seeds(system, figure, suite=suite, **case)) > 1 else None


@table
def reference() -> Table:
    yield "system", "told the corpus", "F1", "fine precision", "fine recall"
    for name, title in SYSTEMS.items():
        told = "yes" if "idealistic" in name else "no"
        figures = (_over_seeds(name, x) for x in ("F1", "fine precision", "fine recall"))
        yield title, told, *figures


@table
def typing() -> Table:
    from benchmarks.comparison import MEASURES

    yield "system", *MEASURES
    for name in rows_of("comparison")[0]["figures"]:
        means = (fmean(x) if (x := _seeds(name, y, suite="open")) else None for y in MEASURES[1:])
        yield name, _over_seeds(name, "F1"), *means


@table
def papers_seven() -> Table:
    from benchmarks.comparison import AS_THE_PAPER
    from clf_core.course.typing.tables import PUBLISHED

    yield "system", "the paper", "LSTMs", "MiniLM", "MiniLM's fine recall on CoNLL"
    for name in (*PUBLISHED, UNIFIED, "router to silos"):
        recall = fmean(_seeds(name, "fine recall", suite="paper"))
        ours = (_over_seeds(name, "seven", "paper", **case) for case in (AS_THE_PAPER, {}))
        yield name, str(PUBLISHED.get(name, "")), *ours, recall


@table
def encoders() -> Table:
    from benchmarks.encoders import CANDIDATES, COMPARED, CUT, WHOLE

    def figures(system: str, case: Row) -> Row:
        rows = (row for row in rows_of("encoders") if row["case"] == case | {"system": system})
        return dict(next(rows)["figures"])

    yield "encoder", "small cut", "unified", "multi-head", "words a second", "minutes to train"
    for name in (*CANDIDATES, *(name for name in WHOLE if name not in CANDIDATES)):
        cut = (
            figures("unified", CUT | {"pretrained": CANDIDATES[name]}) if name in CANDIDATES else {}
        )
        own, heads = (figures(x, WHOLE[name]) if name in WHOLE else {} for x in COMPARED)
        speed = int(float(f"{(own or cut)['words_a_second']:.2g}"))
        yield name, *(x.get("seven") for x in (cut, own, heads)), speed, own.get("training_minutes")


def _by_size(system: str, figure: str) -> list[list[float]]:
    from benchmarks.comparison import SIZES

    cases = [*({"max_train_sentences": size} for size in SIZES), {}]
    return [_seeds(system, figure, suite="open", **case) for case in cases]


@table
def merging() -> Table:
    from benchmarks.comparison import SIZES

    yield "gain in F1", *(f"{size:,} sentences" for size in SIZES), "all"
    for corpus in catalog().suites["open"].corpora:
        ours, silo = (
            _by_size(x, corpus) for x in ("unified, told the domain", "silos, idealistic")
        )
        gains = ([*map(sub, *pair)] for pair in zip(ours, silo, strict=True))
        yield corpus, *(f"{round(fmean(x), 1) + 0:+.1f} ± {stdev(x):.1f}" for x in gains)


def _draw_merging() -> None:
    from matplotlib import rc_context
    from matplotlib.figure import Figure

    from benchmarks.comparison import SIZES
    from clf_core.course.theme import PALETTE

    with rc_context({"svg.hashsalt": "clf", "svg.fonttype": "none"}):
        figure = Figure(figsize=(9, 4.5), layout="constrained")
        axes, places = figure.subplots(), range(len(SIZES) + 1)
        for (name, title), colour, mark in zip(SYSTEMS.items(), PALETTE, "os^vDP", strict=False):
            seeds = _by_size(name, "F1")
            means, deviations = [*map(fmean, seeds)], [*map(stdev, seeds)]
            axes.errorbar(places, means, deviations, color=colour, marker=mark, label=title)
        axes.set_xticks(places, [*(f"{size:,}" for size in SIZES), "all"])
        axes.set(xlabel="training sentences from each corpus", ylabel="F1 (%)")
        axes.spines[["top", "right"]].set_visible(False)
        figure.legend(loc="outside lower center", ncols=2, frameon=False)
        figure.savefig(ROOT / "docs/images/merging.svg", metadata={"Date": None})


@table
def typing_differences() -> Table:
    schemes = _section("06", "schemes")
    yield "points of F1", "with the paired 95% interval"
    for name, lead in schemes["lead_of_unified"].items():
        yield f"the unified model's lead over *{name}*", _interval(*lead)
    yield from ((f"the cost of {name}", _interval(*x)) for name, x in schemes["costs"].items())


@table
def typing_by_corpus() -> Table:
    rows, unseen = _section("06", "schemes")["per_corpus"], _section("06", "unseen")["per_corpus"]
    names = "multi-head, idealistic", "unified, told the domain", UNIFIED
    shown = {name: rows[name] for name in names}
    for title, key in ("all types", "F1, unseen"), ("shared types", "shared types, unseen"):
        shown[f"unified, left out: {title}"] = {name: row[key] for name, row in unseen.items()}
    return _of_rows("F1", shown)


@table
def ablation() -> Table:
    columns = "F1", "fine precision", "fine recall", "moved"
    yield "change", *columns[:3], "F1 in other corpora's sentences", "test F1"
    for row in rows_of("ablation"):
        changes = [
            f"`{k} {json.dumps(v)}`".replace('"', "") for k, v in row["case"].items() if k != "seed"
        ]
        name = "backing off" if "backs_off" in row["case"] else "".join(changes) or "the defaults"
        yield name, *(row["figures"]["dev"][key] for key in columns), row["figures"]["test"]["F1"]


@table
def suggestions() -> Table:
    own = _section("02", "suggestions")
    yield (
        "right placement first (%)",
        "in the first three (%)",
        "answers, with suggestions",
        "answers, without",
    )
    yield (*(own[key] for key in ("first", "first_three", "answers", "walk")),)


@table
def engines() -> Table:
    yield "a corpus is added to", "corpora", "labels", "right by the learnt engine", "by the rules"
    fitted = ("conll2003", "ontonotes5", "bbn", "cadec")
    of_model = {
        row["case"]["corpus"]: row["figures"]
        for row in rows_of("placing")
        if row["case"]["job"] == "model"
    }
    groups = {
        "other corpora": _all("placing", job="suite"),
        "the shipped tagger": [x for corpus, x in of_model.items() if corpus not in fitted],
        "the same, for corpora that taught the learnt engine": [of_model[x] for x in fitted],
    }
    for name, rows in groups.items():
        yield name, len(rows), *(sum(x[key] for x in rows) for key in ("labels", "learnt", "rules"))


@table
def automatic_hierarchy() -> Table:
    rows = _section("07", "fine_grained")["automatic_hierarchy"]
    return _of_rows("trained on the hierarchy", rows, ("nodes", "F1", "fine recall"))


@table
def incomplete() -> Table:
    corpora = {"conll2003": "CoNLL-2003", "conll2002_es": "Spanish", "youku": "Youku"}
    corpora["taobao"] = "Taobao"
    yield "method", *corpora.values(), "CoNLL, three seeds", "CoNLL precision", "CoNLL recall"
    for method in METHODS:
        runs = [_one("incomplete", corpus=c, method=method, rho=0.5, seed=0) for c in corpora]
        seeds = [x["f1"] for x in _all("incomplete", corpus="conll2003", method=method, rho=0.5)]
        on_conll = _spread(seeds) if seeds[1:] else None, runs[0]["precision"], runs[0]["recall"]
        yield f"`{method}`", *(x["f1"] for x in runs), *on_conll
    yield "tokens in entities (%)", *(x["entity_tokens"] for x in runs), None, None, None


@table
def rho() -> Table:
    methods = "simple", "soft", "entity_ratio"
    yield "rho", *(f"`{method}`" for method in methods)
    for value in (0.2, 0.5, 0.8):
        case = {"corpus": "conll2003", "rho": value, "seed": 0}
        yield value, *(_one("incomplete", method=method, **case)["f1"] for method in methods)


@table
def tagging() -> Table:
    own = _section("09", "tagging")
    rows = {name: row | {"mean": own["mean_f1"][name]} for name, row in own["own_label_f1"].items()}
    return _of_rows("span F1", rows)


@table
def three_way() -> Table:
    return _of_rows("", _section("09", "tagging")["three_way"])


@table
def teaching() -> Table:
    corpora = "harveyner", "mit_movie", "fabner", "tweetner7"
    yield "F1", *corpora, "mean", "change on CoNLL"
    for system in ("--start shipped", "--start none", "spaCy"):
        f1 = [_mean("teaching", "f1", system=system, corpus=corpus) for corpus in corpora]
        forgets = system == "--start shipped"
        change = _mean("teaching", "conll_change", system=system) if forgets else None
        yield system if system == "spaCy" else f"`{system}`", *f1, fmean(f1), change


@table
def correcting() -> Table:
    yield "sentences", "F1", "words read", "actions"
    yield (
        "the first 50",
        _spread(x["f1_before"] for x in _all("correcting", partly=False)),
        None,
        None,
    )
    for partly, how in (False, "complete"), (True, "partly marked"):
        runs = _all("correcting", partly=partly)
        for way in ("chosen", "random"):
            costs = (
                round(fmean(x[f"{cost}_{way}"] for x in runs)) for cost in ("words", "actions")
            )
            yield f"and 100 {way}, {how}", _spread(x[f"f1_{way}"] for x in runs), *costs


_UNSEEN = "mit_movie", "fabner", "harveyner"


def _from_lists(system: str, corpora: Sequence[str], figure: str = "f1") -> Cells:
    runs = {corpus: _all("from_lists", system=system, corpus=corpus) for corpus in corpora}
    mean = fmean(each[figure] for corpus in _UNSEEN for each in runs[corpus])
    return *(_spread(each[figure] for each in own) for own in runs.values()), mean


@table
def from_names() -> Table:
    corpora = "bc5cdr", *_UNSEEN
    yield "F1", *corpora, "mean of the last three"
    yield from (
        (name, *_from_lists(name, corpora)) for name in ("matching", "matches as if complete")
    )
    yield "**`--names`**", *_from_lists("--names", corpora)
    yield (
        "the same, with the list in prediction too",
        *_from_lists("--names", corpora, "f1_beside_the_list"),
    )


@table
def from_marks() -> Table:
    yield "F1", *_UNSEEN, "mean"
    for name in ("fully marked", "half marked, as if complete", "--partial"):
        yield name.replace("--partial", "**half marked, `--partial`**"), *_from_lists(name, _UNSEEN)


@table
def matching() -> Table:
    yield "names", "words of text", "reading the list, s", "matching, s", "all of `clf predict`, s"
    for row in rows_of("matching"):
        words, *seconds = row["figures"].values()
        yield row["case"]["names"], words, *(f"{each:.2f}" for each in seconds)


@table
def flair() -> Table:
    runs = _all("beside_flair")
    yield "task", "ours, s", "Flair, s", "times faster, in each run", "share of linear layers"
    for name in runs[0]:
        own = [each[name] for each in runs]
        seconds = (fmean(each[key] for each in own) for key in ("seconds", "peer_seconds"))
        share = own[0].get("share_of_matrix_products")
        yield (
            f"`{name}`",
            *seconds,
            " and ".join(_cell(x["ratio"]) for x in own),
            share and f"{share:.0%}",
        )


@table
def int8() -> Table:
    own = _one("int8_cost")
    cost = f"{own['float32'] - own['int8']:.2f} ± {own['standard_error']:.2f}"
    yield (
        "mentions",
        "F1 in float32",
        "in int8",
        "cost, with its standard error",
        "answers changed (%)",
    )
    yield own["mentions"], own["float32"], own["int8"], cost, own["changed"]


@table
def headlines() -> Table:
    tagged, speed = _section("09", "tagging")["mean_f1"], _one("card", figures="speed")["1"]

    def half(method: str) -> float:
        return _mean("incomplete", "f1", corpus="conll2003", method=method, rho=0.5)

    def listed(system: str) -> float:
        return _mean("from_lists", "f1", corpus="bc5cdr", system=system)

    def taught(system: str) -> float:
        return _mean("teaching", "f1", system=system)

    yield "task", "CLF", "baseline", "its score"
    yield (
        "[F1 on CoNLL with half of the entities unmarked](docs/results.md#what-if-half-of-the-entities-are-unmarked)",
        half("soft"),
        "reading the gaps as plain text",
        half("simple"),
    )
    yield (
        "[F1 of one tagger for eight corpora](docs/results.md#can-one-tagger-serve-all-corpora)",
        tagged["weighted"],
        "one tagger on the concatenated corpora",
        tagged["concatenated"],
    )
    yield (
        "[F1 on new types, from 100 sentences](docs/training.md#how-much-it-learns)",
        taught("--start shipped"),
        "spaCy, trained from blank",
        taught("spaCy"),
    )
    yield (
        "[F1 on BC5CDR, from a list of names](docs/without-labels.md#how-well-it-works)",
        listed("--names"),
        "AutoNER, as published",
        84.8,
    )
    yield (
        "[Words a second on one core, with `--fast`](data/tagger/README.md#speed)",
        round(speed["fast"], -2),
        "spaCy `sm`",
        round(speed["sm"], -2),
    )


def _card(figures: str, systems: Sequence[str] = ("full", "fast")) -> list[Row]:
    return [_one("card", figures=figures, system=system) for system in systems]


def _side_by_side(title: str, columns: Sequence[Row]) -> Table:
    yield title, "full", "fast"
    yield from ((key, *(str(column[key]) for column in columns)) for key in columns[0])


@table
def beside_spacy() -> Table:
    titles = {
        "conll2003, as written": "CoNLL-2003 news",
        "conll2003, lower case": "the same in lower case",
        "conll2003, capitals": "the same in capitals",
        "masc, as written": "MASC letters, mail and talk",
        "re3d_restricted, as written": "re3d news (CLF was trained on other re3d documents)",
        "tweetner7, as written": "TweetNER7",
        "ontonotes5, names": "OntoNotes, spaCy's training corpus",
        "ontonotes5, amounts": "its dates, money and percentages",
    }
    systems, sizes = _card("zero_shot", ("full", "fast", "sm", "lg", "trf")), _facts()["megabytes"]
    yield "F1", "CLF", "`--fast`", "spaCy `sm`", "spaCy `lg`", "spaCy `trf`"
    yield from ((title, *(each[key] for each in systems)) for key, title in titles.items())
    yield "size, MB", *(f"{size} + 91" for size in sizes[:2]), *sizes[2:]


def _facts() -> Row:
    return _one("card", figures="facts")


@table
def card_types() -> Table:
    answers = _card("own")[0]["answers"]

    def entry(path: str) -> str:
        judged, right = answers.get(path, (0, 0))
        precision = f" {round(100 * right / judged)}" if judged >= FEWEST_ANSWERS else ""
        return f"`{path.partition('/')[2] or path}`{precision}"

    yield "type", "below it"
    for top, below in groupby(sorted({*answers, *_facts()["by_rules"]}), lambda x: x.split("/")[0]):
        yield entry(top), ", ".join(entry(path) for path in below if path != top)


@table
def card_speed() -> Table:
    titles = {"full": "CLF", "fast": "`--fast`", "full, float32": "CLF, float32"}
    titles |= {"fast, float32": "`--fast`, float32"}
    titles |= {size: f"spaCy `{size}`" for size in ("sm", "lg", "trf")}
    yield "threads", *titles.values()
    for threads, rates in _one("card", figures="speed").items():
        yield threads, *(round(rates[name], -1 if name == "trf" else -2) for name in titles)


@table
def interfaces() -> Table:
    seconds, systems = _one("card", figures="interfaces"), ("full", "fast", "sm")
    titles = {"tag": "`tag`", "tag_all": "`tag_all`", "frame": "a pandas frame"}
    titles |= {"component": "the spaCy component", "command": "`clf predict` on a folder"}
    yield "way in", *(f"{x}, {unit}" for unit in ("ms", "s") for x in ("full", "fast", "spaCy"))
    for name, title in titles.items():
        one, every = seconds[f"{name}, one sentence"], seconds[f"{name}, all"]
        yield title, *(round(1000 * one[x]) for x in systems), *(every[x] for x in systems)


@table
def card_int8() -> Table:
    yield "change in F1 by int8", "mean of the eight rows", "worst", "best"
    for name, exact, rounded in zip(
        ("CLF", "`--fast`"), _card("zero_shot"), _card("int8"), strict=True
    ):
        changes = [rounded[key] - exact[key] for key in exact]
        yield name, *(f"{round(x(changes), 1) + 0:+.1f}" for x in (fmean, min, max))


@table
def card_masking() -> Table:
    titles = {"readable": "persons left readable", "other_words_masked": "other words masked"}
    columns = [
        {f"{c}: {title}": own[c][key] for c in own for key, title in titles.items()}
        for own in _card("masking")
    ]
    return _side_by_side("per cent", columns)


@table
def card_linking() -> Table:
    rows = _card("linking")
    yield "corpus", "linking", "F1", "calibration error", "F1, fast", "calibration error, fast"
    for corpus in rows[0]:
        for way in ("without", "with"):
            yield corpus, way, *(figure for own in rows for figure in own[corpus][way].values())


@table
def card_behaviour() -> Table:
    return _side_by_side("the mention", _card("behaviour"))


@table
def card_moved() -> Table:
    return _side_by_side("the top type is right", _card("moved"))


@table
def card_corpora() -> Table:
    own = _card("own")
    yield "corpus", "domain", "licence", "sentences drawn / available", "F1", "fast"
    for name, (drawn, held) in _facts()["sentences"].items():
        spec = catalog().corpora[name]
        link = f"[{name}]({spec.source.split()[0] if spec.source else f'../{name}'})"
        yield link, spec.domain, spec.licence, f"{drawn:,} / {held:,}", *(x[name] for x in own)
    yield "calibration error, in points", None, None, None, *(x["calibration error"] for x in own)
