"""The BiLSTM-CRF of Jie et al. (2019), at the sizes that their supplement gives."""

from collections.abc import Iterable, Iterator

import torch
from torch import Tensor, nn

from clf_core.models.crf import CRF
from clf_core.models.tagging.inputs import UNSEEN, Batch, EncodedText, Vocabulary
from clf_core.models.tagging.tags import Span, TagSet

HIDDEN = 100  # in each direction
LETTER_HIDDEN = 50  # both directions together
LETTER_WIDTH = 25
DROPOUT = 0.5
INFERENCE_TOKENS = 2048


class BiLstmCrf(nn.Module):
    """A token is its frozen features plus a learnt offset for its word, beside its spelling.

    The offset starts at zero, so it amounts to tuning pretrained word vectors, while a word that
    training never saw keeps its pretrained vector.
    """

    def __init__(self, tag_set: TagSet, vocabulary: Vocabulary, feature_width: int) -> None:
        super().__init__()
        self.tag_set, self.vocabulary = tag_set, vocabulary
        self.offsets = nn.Embedding(len(vocabulary.words) + UNSEEN + 1, feature_width)
        nn.init.zeros_(self.offsets.weight)
        self.letters = nn.Embedding(len(vocabulary.letters) + UNSEEN + 1, LETTER_WIDTH)
        # Two one-way LSTMs on padded input, not one two-way LSTM on packed input: only the former
        # gets the CPU's fused kernel.
        self.spellers = _lstm_pair(LETTER_WIDTH, LETTER_HIDDEN // 2)
        self.readers = _lstm_pair(feature_width + LETTER_HIDDEN, HIDDEN)
        self.output = nn.Linear(2 * HIDDEN, len(tag_set))
        self.crf = CRF(len(tag_set), tag_set.constraints())

    def forward(self, batch: Batch) -> Tensor:
        """The emissions (B, T, K)."""
        letters = self.letters(batch.spellings)
        spelt = [lstm(letters[:, way])[0][:, -1] for way, lstm in enumerate(self.spellers)]
        spelling = torch.embedding(torch.cat(spelt, 1), batch.spelling_rows)
        tokens = self._drop(torch.cat([batch.features + self.offsets(batch.words), spelling], 2))
        mirror = _mirror(batch.mask)
        ahead = self.readers[0](tokens)[0]
        behind = _reorder(self.readers[1](_reorder(tokens, mirror))[0], mirror)
        return self.output(self._drop(torch.cat([ahead, behind], 2)))

    @torch.no_grad()
    def read(
        self, text: EncodedText, members: Iterable[int]
    ) -> Iterator[tuple[list[int], Batch, Tensor]]:
        """Groups of `members`, each with its batch and emissions."""
        self.eval()
        for group in text.groups(members, INFERENCE_TOKENS):
            batch = text.batch(group, self.output.weight.device)
            yield group, batch, self(batch)

    def find_spans(self, text: EncodedText) -> list[list[Span]]:
        found: dict[int, list[Span]] = {}
        for group, batch, emissions in self.read(text, range(len(text))):
            paths = self.crf.viterbi(emissions, batch.lengths).tolist()
            found.update(zip(group, map(self.tag_set.decode, paths), strict=True))
        return [found[member] for member in range(len(text))]

    def _drop(self, values: Tensor) -> Tensor:
        if not self.training:
            return values
        # torch's own dropout draws its mask several times more slowly on a CPU.
        return values * torch.rand_like(values).ge_(DROPOUT).div_(1 - DROPOUT)


def _lstm_pair(width: int, hidden: int) -> nn.ModuleList:
    return nn.ModuleList(nn.LSTM(width, hidden, batch_first=True) for _ in range(2))


def _mirror(mask: Tensor) -> Tensor:
    """The flat order that reverses each sentence and leaves its padding behind it."""
    count, width = mask.shape
    steps = torch.arange(width, device=mask.device)
    within = torch.where(mask, mask.sum(1, keepdim=True) - 1 - steps, steps)
    return (within + width * torch.arange(count, device=mask.device)[:, None]).flatten()


def _reorder(values: Tensor, order: Tensor) -> Tensor:
    return values.flatten(0, 1).index_select(0, order).view(values.shape)
