"""BIOES: outside, or the beginning, inside or end of an entity, or a single-token one."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from functools import cached_property

import torch

from clf_core.corpus.sentence import Span
from clf_core.models.crf.layer import Constraints
from clf_core.support.errors import ClfError

OUTSIDE = 0


@dataclass(frozen=True)
class TagSet:
    """Tag 0 is `O`; then come `B-`, `I-`, `E-` and `S-` for each label in turn."""

    labels: tuple[str, ...]

    def __len__(self) -> int:
        return len(self.names)

    @cached_property
    def names(self) -> tuple[str, ...]:
        return ("O", *(f"{role}-{label}" for label in self.labels for role in "BIES"))

    def constraints(self) -> Constraints:
        opens = torch.tensor([name[0] in "OBS" for name in self.names])
        closes = torch.tensor([name[0] in "OES" for name in self.names])
        label = (torch.arange(len(self)) + 3) // 4
        continues = ~closes[:, None] & ~opens & (label[:, None] == label)
        return Constraints(opens, (closes[:, None] & opens) | continues, closes)

    def encode(self, spans: Iterable[Span], length: int, elsewhere: int = OUTSIDE) -> list[int]:
        """The tags of `length` tokens. Those outside every span get `elsewhere`."""
        tags, free_from = [elsewhere] * length, 0
        for span in sorted(spans):
            start, end, (label, *_) = span
            if label not in self.labels:
                raise ClfError(f"the label {label!r} is not one of {', '.join(self.labels)}")
            if not free_from <= start < end <= length:
                raise ClfError(f"{span} must lie within {length} tokens and overlap no other span")
            begin, inside, last, single = (4 * self.labels.index(label) + n for n in (1, 2, 3, 4))
            middle = [inside] * (end - start - 2)
            tags[start:end] = [single] if end - start == 1 else [begin, *middle, last]
            free_from = end
        return tags

    def decode(self, tags: Sequence[int]) -> list[Span]:
        """The well-formed entities. A fragment, such as `B-X` followed by `O`, is none."""
        spans, start, open_label = [], 0, None
        for position, tag in enumerate(tags):
            role, _, label = self.names[tag].partition("-")
            if role == "S":
                spans.append(Span(position, position + 1, (label,)))
            elif role == "E" and label == open_label:
                spans.append(Span(start, position + 1, (label,)))
            if role == "B":
                start, open_label = position, label
            elif role != "I" or label != open_label:
                open_label = None
        return spans
