"""A tagger whose network is a script, to test all that follows the network."""

from types import SimpleNamespace

import numpy as np
import torch

from clf_core import Hierarchy, Label
from clf_core.method.model.heads import Calibration, Found
from clf_core.text.splitter import Splitter
from clf_core.text.words import words_of
from clf_core.toolkit.predicting.models import Tagger

PATHS = "person organization organization/company organization/band location location/city "
PATHS += "disease date number contact contact/email contact/url contact/phone"


def tree(rules=True):
    hierarchy = Hierarchy.from_paths([Label("all", path) for path in PATHS.split()])
    for name in ("email", "url", "phone", "date") if rules else ():
        hierarchy.map(Label("rules", name), [name])
    return hierarchy


class Scripted(Tagger):
    """`script` maps "a [span] in context" to a node, or to chances that sum to `exists`."""

    finds_spans = True

    def __init__(self, script, hierarchy=None, **about):
        torch.nn.Module.__init__(self)
        self.script, self.hierarchy, self.about = script, hierarchy or tree(), about
        self.calibration, self.splitter = Calibration(floor=0.3, backs_off=True), Splitter()
        self.head = self.encoder = SimpleNamespace(unit="words")
        self.patterns, self.beta = [], 0.0

    def proposals(self, sentence):
        for marked, answer in self.script.items():
            pieces = marked.replace("]", "[").split("[")
            before, own, after = (words_of(piece).forms for piece in pieces)
            chances = {answer: 1.0} if isinstance(answer, str) else answer
            row = np.array([chances.get(node, 0) for node in self.hierarchy.nodes], np.float32)
            wanted = before + own + after
            for at in range(len(sentence)):
                if sentence.words[at : at + len(wanted)] == wanted:
                    yield at + len(before), at + len(before + own), row.sum(), row / row.sum()

    def find(self, sentences, nested=False):
        rows = [(n, *each) for n, s in enumerate(sentences) for each in self.proposals(s)]
        parts = [Found(*map(np.array, zip(*rows, strict=True)))] if rows else []
        return Found.joined(parts, len(self.hierarchy))

    def scores(self, sentences):
        rows = [
            {each[:2]: each[3] for each in self.proposals(sentence)}[span[:2]]
            for sentence in sentences
            for span in sentence.spans
        ]
        return torch.tensor(np.array(rows))

    def probabilities(self, scores):
        return scores.numpy()


def said(record, *keys):
    return [tuple(span[key] for key in keys or ("text", "type")) for span in record["spans"]]
