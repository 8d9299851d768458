"""Correcting a tagger with the mouse: the file of corrections, and the widget that writes it."""

import io
from collections import Counter
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from contextlib import contextmanager, redirect_stderr
from copy import deepcopy
from importlib.resources import files
from pathlib import Path
from typing import Any, NamedTuple

import anywidget
import ipywidgets as widgets

from clf_core.course.builder.placing import PlacingWidget
from clf_core.course.theme import plain
from clf_core.data.decisions.editing import locked
from clf_core.data.formats.reading import iter_documents, read_corpus
from clf_core.data.formats.writing import to_json_line, to_record
from clf_core.data.suites.partly_marked import (
    COMPLETE,
    CORPUS,
    REMOVED,
    corrected_corpus,
    labels_in,
    with_owners,
)
from clf_core.data.suites.split_corpus import in_labels_of
from clf_core.data.suites.splits import wording
from clf_core.data.suites.suite import Suite, is_suite_file, sources_in
from clf_core.support.errors import ClfError, InputError
from clf_core.support.outputs import write_output
from clf_core.text.document import Corpus, Document, Unmarked
from clf_core.text.words import words_of
from clf_core.toolkit.evaluating.exact_match import OVERALL, Evaluation
from clf_core.toolkit.predicting.active_learning import worth_labelling
from clf_core.toolkit.predicting.predictor import Record
from clf_core.toolkit.training.setup import TrainingSetup, data_notes
from clf_core.toolkit.training.trainer import TrainingResult, train_and_save

_ON_A_PAGE, _CHOSEN_AT_ONCE = 5, 200
_GUESSED = "guessed"  # the key of the model's spans that only Complete has accepted
_KEPT_KEYS = ("text", "group", "id", "sentence_start")
# Paul Tol's pale colours. The label is always written out too.
_COLOURS = ("#BBCCEE", "#CCDDAA", "#FFCCCC", "#EEEEBB", "#CCEEFF", "#DDDDDD")
_STYLE = (files(__package__) / "correcting.css").read_text(encoding="utf-8")
_HELP = (
    "A dashed span is the model's guess: ✓ accepts it, ✕ removes it, and a click on it changes "
    "its label. Drag over words to mark a new span. <b>Complete</b> accepts all that is shown, and "
    "says that nothing is missing."
)


class LabelledRange(NamedTuple):
    """Half-open, in characters."""

    start: int
    end: int
    label: str

    def overlaps(self, other: "LabelledRange") -> bool:
        return self.start < other.end and other.start < self.end


class Corrections:
    """A JSON Lines file with a record for each sentence that was touched, in `corpus`'s labels.

    Each action reads it afresh and saves it, so another kernel's work on it is never lost.
    A `sentence` is a record with its `text`. `suite` has the corpora that are trained on.
    """

    def __init__(self, path: Path, corpus: str, suite: Suite) -> None:
        self.corpora = suite.label_names
        if corpus not in self.corpora:
            raise ClfError(f"labels is one of {', '.join(self.corpora)}, not {corpus}.")
        self.path, self.corpus, self.labels = path, corpus, self.corpora[corpus]
        self._lacks = in_labels_of(suite.corpora[corpus]).drops
        self.undoable: list[tuple[str, Record | None]] = []  # a text, and its record as it was
        self._read()

    def shown(self, text: str, proposed: Iterable[LabelledRange]) -> dict[LabelledRange, bool]:
        """The sentence's spans in order, each with whether it is the user's or only proposed."""
        record = self.records.get(text, {})
        marked, removed = ranges_in(record), ranges_in(record, REMOVED)
        spans = dict.fromkeys(marked, True)
        for span in () if record.get(COMPLETE) else proposed:
            if span not in removed and not any(map(span.overlaps, marked)):
                spans[span] = False
        return dict(sorted(spans.items()))

    def mark(self, sentence: Record, span: LabelledRange) -> None:
        """Accept a span, give it another label, or add one. It replaces those that it overlaps."""
        if span.label not in self.labels or not 0 <= span.start < span.end <= len(sentence["text"]):
            raise ClfError(f"{span} is no span of this sentence in the labels of {self.corpus}.")
        with self._editing(sentence) as record:
            record["spans"] = _with([span], _without(record["spans"], span.overlaps))
            record[REMOVED] = _without(record[REMOVED], span.__eq__)
            record[_GUESSED] = _without(record[_GUESSED], span.overlaps)

    def remove(self, sentence: Record, span: LabelledRange) -> None:
        with self._editing(sentence) as record:
            record["spans"] = _without(record["spans"], span.__eq__)
            record[REMOVED] = _with([span], _without(record[REMOVED], span.__eq__))

    def complete(self, sentence: Record, proposed: Sequence[LabelledRange]) -> None:
        """Accept what is left of `proposed`, and say that the sentence has no other mention."""
        with self._editing(sentence) as record:
            shown = self.shown(record["text"], proposed)
            guesses = [span for span, is_marked in shown.items() if not is_marked]
            record["spans"] = _with(guesses, record["spans"])
            record[_GUESSED], record[COMPLETE] = _with(guesses, record[_GUESSED]), True

    def reopen(self, sentence: Record) -> None:
        """Take back `complete`, and with it the guesses that it accepted."""
        with self._editing(sentence) as record:
            record["spans"] = _without(record["spans"], ranges_in(record, _GUESSED).__contains__)
            record[_GUESSED], record[COMPLETE] = [], False

    def rename(self, old: str, new: str) -> None:
        for sentence in [to_record(each) for each in self._ours if old in labels_in(each)]:
            with self._editing(sentence) as record:
                for span in (*record["spans"], *record[REMOVED], *record[_GUESSED]):
                    span["labels"] = [new if each == old else each for each in span["labels"]]

    def undo(self) -> str:
        """Returns the text of the sentence that it changed back."""
        text, earlier = self.undoable[-1]
        with locked(self.path):
            self._read()
            self._write(text, earlier)
        self.undoable.pop()
        return text

    def added_to(self, setup: TrainingSetup) -> TrainingSetup:
        """With the same hierarchy, and the same held-out sentences."""
        self._read()
        fitting = tuple(document for _, document in self.fitting)
        others = [each for each in setup.sources if not self._is_the_file(each)]
        more = [Corpus(self.path.stem, fitting)] if fitting else []
        return setup.on([*others, *more]).deciding(setup.new_decisions)

    def count_in(self, setup: TrainingSetup) -> int:
        """How many of the corrections it trains on."""
        count = 0
        for name, corpus in setup.suite.corpora.items():
            trained = {wording(each.text) for each in setup.sentences(name).sentences}
            own = (corpus.splitter.sentences(d) for owner, d in self.fitting if owner == name)
            count += sum(any(wording(s.text) in trained for s in parts) for parts in own)
        return count

    def _is_the_file(self, source: object) -> bool:
        return isinstance(source, str | Path) and Path(source).resolve() == self.path.resolve()

    def _read(self) -> None:
        documents = read_corpus(self.path).documents if self.path.exists() else ()
        if not all(map(corrected_corpus, documents)):
            problem = "holds records that are no corrections. Choose another file to save in."
            raise InputError(self.path, None, problem)
        owned = with_owners(documents, self.corpora)  # which names a fault of an edit by hand
        self._documents, self._ours = documents, [d for owner, d in owned if owner == self.corpus]
        self.fitting = [(owner, d) for owner, d in owned if owner]  # those of any corpus here
        self.records = {d.text: to_record(d) for d in self._ours}
        self.old_labels = Counter(x for d in self._ours for x in labels_in(d) if self._lacks(x))
        self.others = len(documents) - len(self.records)

    @contextmanager
    def _editing(self, sentence: Record) -> Iterator[Record]:
        """The sentence's record as the file has it now, which is saved when the block ends."""
        # Other keys of its source, such as `tokens`, could make it look like another tool's record.
        keys = {key: sentence[key] for key in _KEPT_KEYS if key in sentence}
        blank = keys | {"spans": [], COMPLETE: False, REMOVED: [], CORPUS: self.corpus}
        with locked(self.path):
            self._read()
            earlier = self.records.get(sentence["text"])
            record = blank | {_GUESSED: []} | deepcopy(earlier or {})
            yield record
            if not record[_GUESSED]:
                del record[_GUESSED]
            self._write(sentence["text"], None if record == blank else record)
        self.undoable.append((sentence["text"], earlier))

    def _write(self, text: str, record: Record | None) -> None:
        """Put `record` in the place of the sentence's earlier one. None only removes that."""
        earlier, records = self.records.get(text), [*map(to_record, self._documents)]
        at = max((n for n, each in enumerate(records) if each == earlier), default=len(records))
        records[at : at + 1] = [record] if record else []
        write_output(self.path, "".join(map(to_json_line, records)))
        self._read()


def ranges_in(record: Mapping[str, Any], key: str = "spans") -> list[LabelledRange]:
    """Of a tagger's record or a saved one."""
    return [_range(span) for span in record.get(key) or ()]


def _range(span: Mapping[str, Any]) -> LabelledRange:
    return LabelledRange(span["start"], span["end"], span.get("type") or "/".join(span["labels"]))


def _with(new: Iterable[LabelledRange], spans: Sequence[Record]) -> list[Record]:
    added = [{"start": start, "end": end, "labels": [label]} for start, end, label in new]
    return sorted([*spans, *added], key=_range)


def _without(spans: Sequence[Record], goes: Callable[[LabelledRange], bool]) -> list[Record]:
    return [span for span in spans if not goes(_range(span))]


def read_unlabelled(sources: Any) -> list[Document]:
    """The text that nobody has annotated in a file or folder, or in a list of them."""
    return [
        document
        for source in sources_in(sources)
        if not is_suite_file(source)
        for document in (
            source
            if isinstance(source, Corpus)
            else iter_documents(source, on_note=lambda _: None, unmarked=True)
        )
        if isinstance(document, Unmarked) and not document.mentions
    ]


class _Gestures(anywidget.AnyWidget):
    _esm = (files(__package__) / "correcting.js").read_text(encoding="utf-8")


class CorrectingWidget(widgets.VBox):
    """The sentences of `texts` most worth labelling, with the spans of `trained` to correct.

    It starts in the labels of the corpus named `labels`, and has a button for each other corpus.
    Train adds the corrections in `path` to what `placing` shows, and saves the model in `out`.
    `trained` is then the new result. It has not learnt the held-out sentences. Neither those nor
    any others in `labelled` are offered.
    """

    def __init__(
        self,
        placing: PlacingWidget,
        trained: TrainingResult,
        texts: Iterable[str | Document | Mapping[str, Any]],
        *,
        labels: str,
        path: str | Path,
        out: str | Path,
    ) -> None:
        self.trained, self._first_scores = trained, trained.scores
        self._placing, self._texts, self._out = placing, list(texts), Path(out)
        self.corrections = Corrections(Path(path).expanduser(), labels, placing.setup.suite)
        corpora = placing.setup.suite.corpora.values()
        self.labelled = [s.text for own in corpora for s in (*own.dev, *own.test)]
        self.labelled += [s.text for own in corpora for s in own.train if own.covers[s.file] != ()]
        self._chosen: tuple[str, int, int] | None = None  # the words that wait for a label
        self._learnt: tuple[object, ...] = ()
        self._message = self._scores = ""
        self._sentences: dict[str, Record] = {}  # by the number that the page knows them by
        self._view, gestures = widgets.HTML(), _Gestures(layout={"display": "none"})
        gestures.on_msg(lambda _widget, message, _buffers: self.act(**message))
        style = widgets.HTML(f"<style>{_STYLE}</style>", layout={"display": "none"})
        super().__init__([self._view, style, gestures])
        self.add_class("clf-correcting").add_class("mathjax_ignore")
        self._choose_sentences()
        self._draw()

    def __repr__(self) -> str:
        return "Run this cell in JupyterLab to correct the model's spans."

    def act(self, action: str, sentence: str = "", **span: str) -> None:
        """Take a message of the page. Jupyter hides what a callback raises, so it is shown."""
        self._message, self._chosen = "", None
        try:
            if sentence:
                place = int(span.get("start", 0)), int(span.get("end", 0)), span.get("label", "")
                self._correct(action, sentence, LabelledRange(*place))
            elif action == "page":
                self._page = int(span["page"])
            elif action == "undo" and self.corrections.undoable:
                self._turn_to(self.corrections.undo())
            elif action == "corpus":
                suite = self._placing.setup.suite
                self.corrections = Corrections(self.corrections.path, span["corpus"], suite)
                self._choose_sentences()
            elif action == "rename":
                self.corrections.rename(span["old"], span["label"])
            elif action == "train":
                self._train()
        except Exception as error:
            self._message = _message(error if isinstance(error, ClfError) else repr(error), "alert")
        finally:
            self._draw()

    def _correct(self, action: str, number: str, span: LabelledRange) -> None:
        sentence, corrections = self._sentences[number], self.corrections
        if action == "choose":
            self._chosen = number, span.start, span.end
        elif action == "mark":
            corrections.mark(sentence, span)
        elif action == "remove":
            corrections.remove(sentence, span)
        elif action == "complete":
            corrections.complete(sentence, ranges_in(sentence))
        elif action == "reopen":
            corrections.reopen(sentence)

    def _choose_sentences(self) -> None:
        """Those that are corrected already, and then the next. A sentence keeps its number."""
        model, saved, corpus = self.trained.model, self.corrections.records, self.corrections.corpus
        count = _CHOSEN_AT_ONCE + len(saved)
        new = worth_labelling(model, self._texts, count, labels=corpus, without=self.labelled)
        tagged = {each["text"]: each for each in (*model.tag_all(saved, labels=corpus), *new)}
        numbers = {each["text"]: number for number, each in self._sentences.items()}
        self._order = [numbers.setdefault(text, str(len(numbers))) for text in tagged]
        self._sentences |= {numbers[text]: each for text, each in tagged.items()}
        self._page = max(min(len(saved), len(tagged) - 1), 0) // _ON_A_PAGE

    def _turn_to(self, text: str) -> None:
        for place, number in enumerate(self._order):
            if self._sentences[number]["text"] == text:
                self._page = place // _ON_A_PAGE

    def _train(self) -> None:
        setup = self.corrections.added_to(self._placing.setup)
        learnt = self.corrections.fitting, self._placing.builder.own
        if learnt == self._learnt:  # such as a click that waited for the last training to end
            self._message = _message("The model has learnt these corrections already.")
            return
        self._message = _message("Training, which takes about as long as it did before…")
        self._draw(busy=True)
        self._message = ""  # in case it is interrupted
        with redirect_stderr(notes := io.StringIO()):
            self.trained = train_and_save(setup, self._out, learn_held_out=False)
        self._learnt, known = learnt, set(data_notes(self._placing.setup))
        said = [
            f"Trained with {self.corrections.count_in(setup):,} of "
            f"{_sentences(len(self.corrections.fitting))} corrected, and saved as {self._out}. "
            "The guesses above are now the new model's.",
            *(note for note in data_notes(setup) if note not in known),
            *self._placing.warnings(),
            *notes.getvalue().splitlines(),
        ]
        self._message = "".join(map(_message, said))
        self._scores = _before_and_after(self._first_scores, self.trained.scores)
        self._choose_sentences()

    def _draw(self, *, busy: bool = False) -> None:
        corrections, first, total = self.corrections, self._page * _ON_A_PAGE, len(self._order)
        page, saved = self._order[first : first + _ON_A_PAGE], corrections.records.values()
        place = f"Sentences {first + 1} to {first + len(page)} of {total}"
        paging = [
            f"<span><b>{place if total else 'There is no unlabelled text to correct.'}</b></span>",
            _button("Previous", "page", self._page > 0, page=self._page - 1),
            _button("Next", "page", first + _ON_A_PAGE < total, page=self._page + 1),
        ]
        complete = sum(record[COMPLETE] for record in saved)
        tally = f"{complete} complete and {len(saved) - complete} partly marked"
        tally += f", beside {corrections.others} in other labels" * bool(corrections.others)
        training = [
            f"<span>{'<progress></progress>' if busy else tally}</span>",
            _button("Undo", "undo", bool(corrections.undoable)),
            _button("Train", "train", bool(corrections.fitting), 'class="clf-main"'),
        ]
        self._view.value = (
            f"<div{' inert' * busy}><small>{_HELP}</small>{self._corpora()}{_bar(paging)}"
            f"{''.join(map(self._sentence, page))}"
            f"{''.join(map(self._renaming, corrections.old_labels))}{_bar(training)}</div>"
            f"{self._message}{self._scores}"
            f"<small>Every action is saved at once to {plain(corrections.path)}.</small>"
        )

    def _corpora(self) -> str:
        """A correction is in one corpus's labels, since Complete says that none is missing."""
        names, choices = list(self.corrections.corpora), ["<div>Correct in the labels of</div>"]
        for name in names:
            pressed = _pressed(name == self.corrections.corpus)
            choices.append(_button(name, "corpus", True, pressed, corpus=name))
        return _bar(choices) if len(names) > 1 else ""

    def _sentence(self, number: str) -> str:
        text = self._sentences[number]["text"]
        complete = self.corrections.records.get(text, {}).get(COMPLETE, False)
        box, action = ("☑", "reopen") if complete else ("☐", "complete")
        toggle = _button(
            f"{box} Complete", action, True, f'aria-label="Complete" {_pressed(complete)}'
        )
        return (
            f'<div class="clf-sentence" data-sentence="{number}">'
            f'<div class="clf-text">{"".join(self._text(number))}</div>{toggle}'
            f"{self._menu(number)}</div>"
        )

    def _text(self, number: str) -> Iterator[str]:
        sentence, corrections, done = self._sentences[number], self.corrections, 0
        text = sentence["text"]
        _, starts, ends = words_of(text)
        removed = ranges_in(corrections.records.get(text, {}), REMOVED)
        chosen = self._chosen[1:] if self._chosen and self._chosen[0] == number else (0, 0)

        def words(at: int, until: int, struck: Sequence[LabelledRange] = ()) -> Iterator[str]:
            for start, end in zip(starts, ends, strict=True):
                if at <= start < until:
                    marks = " clf-chosen" * (chosen[0] <= start < chosen[1])
                    marks += " clf-removed" * any(s.start <= start < s.end for s in struck)
                    yield f'{_gap(text[at:start])}<span class="clf-word{marks}" '
                    yield f"{_data(start=start, end=end)}>{plain(text[start:end])}</span>"
                    at = end
            yield _gap(text[at:until])

        for span, is_marked in corrections.shown(text, ranges_in(sentence)).items():
            yield from words(done, span.start, removed)
            yield f'<span class="clf-span{" clf-proposed" * (not is_marked)}" '
            yield f"{self._colour(span.label)} {_data(**span._asdict())}>"
            yield from words(span.start, span.end)
            yield _button(span.label, "choose", True, 'class="clf-label" title="Change the label"')
            yield "" if is_marked else _button("✓", "mark", True, _named("Accept"))
            yield f"{_button('✕', 'remove', True, _named('Remove'))}</span>"
            done = max(done, span.end)
        yield from words(done, len(text), removed)

    def _menu(self, number: str) -> str:
        if not self._chosen or self._chosen[0] != number:
            return ""
        _, start, end = self._chosen
        asked = f"<div>“{plain(self._sentences[number]['text'][start:end])}” is</div>"
        attributes = f'role="group" aria-label="Labels" {_data(start=start, end=end)}'
        return _bar([asked, *self._choices("mark"), _button("Cancel", "cancel")], attributes)

    def _renaming(self, old: str) -> str:
        corpus, count = self.corrections.corpus, self.corrections.old_labels[old]
        said = f"{corpus} has no label {old} now, so Train leaves out its spans ({count:,})."
        choices = _bar(["<div>Rename it to</div>", *self._choices("rename")], _data(old=old))
        return _message(said, "alert") + choices

    def _choices(self, action: str) -> Iterator[str]:
        for x in self.corrections.labels:
            yield _button(x, action, True, f'class="clf-label" {self._colour(x)}', label=x)

    def _colour(self, label: str) -> str:
        labels = self.corrections.labels
        colour = _COLOURS[labels.index(label) % len(_COLOURS) if label in labels else -1]
        return f'style="--colour: {colour}"'


def _before_and_after(before: Sequence[Evaluation], after: Sequence[Evaluation]) -> str:
    def cell(scores: Evaluation) -> str:
        low, high = scores.table.loc[OVERALL, ["low", "high"]]
        return f"<td><b>{scores.f1:.1f}</b> <small>({low:.0f} to {high:.0f})</small></td>"

    rows = [
        f"<tr><td>{plain(new.name)}, {_sentences(len(new.documents))}</td>"
        f"{cell(old)}{cell(new)}</tr>"
        for new in after
        for old in before
        if old.name == new.name
    ]
    if not rows:
        return _message("There is no score, since no labelled sentence could be held out.")
    head = "<th>held-out F1, with its 95% interval</th><th>before any correction</th><th>after</th>"
    return f"<table><tr>{head}</tr>{''.join(rows)}</table>"


def _button(text: str, action: str, works: bool = True, attributes: str = "", **data: Any) -> str:
    attributes += " disabled" * (not works)
    return f"<button {_data(action=action, **data)} {attributes}>{plain(text)}</button>"


def _data(**values: object) -> str:
    quoted = {name: plain(value).replace('"', "&quot;") for name, value in values.items()}
    return " ".join(f'data-{name}="{value}"' for name, value in quoted.items())


def _pressed(is_on: bool) -> str:
    return f'aria-pressed="{str(is_on).lower()}"'


def _named(name: str) -> str:
    return f'title="{name}" aria-label="{name}"'


def _gap(space: str) -> str:
    """An element of its own, so that a drag can start or end between two words."""
    return f'<span class="clf-gap">{plain(space)}</span>' if space else ""


def _bar(parts: Iterable[str], attributes: str = "") -> str:
    return f'<div class="clf-bar" {attributes}>{"".join(parts)}</div>'


def _message(text: object, role: str = "status") -> str:
    return f'<div class="clf-message" role="{role}">{plain(text)}</div>'


def _sentences(count: int) -> str:
    return f"{count:,} sentence{'s' * (count != 1)}"
