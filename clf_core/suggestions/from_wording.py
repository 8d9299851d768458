"""How labels compare by their names and definitions. A label's `node` is never read."""

from collections.abc import Callable, Sequence

import numpy as np
from sklearn.feature_extraction.text import ENGLISH_STOP_WORDS, CountVectorizer
from sklearn.metrics.pairwise import cosine_similarity

from clf_core.hierarchy.labels import Label
from clf_core.suggestions.label_names import LabelNames, words_of
from clf_core.suggestions.observations import Table, WordingTables

Embed = Callable[[Sequence[str]], Table]
_STEM_LENGTH = 6


def compare_wording(labels: Sequence[Label], embed: Embed) -> WordingTables:
    words = list(LabelNames(labels).words.values())
    defined = np.array([bool(label.definition) for label in labels])
    names = embed(words)
    definitions = embed([f"{w}: {x.definition}" for w, x in zip(words, labels, strict=True)])
    definitions = definitions * defined[:, None]
    # Without spaces, because some corpora write `sportsteam`.
    joined = [name.replace(" ", "") or "_" for name in words]
    trigrams = CountVectorizer(analyzer="char_wb", ngram_range=(3, 3)).fit_transform(joined)
    used = [_stems(label.definition) for label in labels]
    return WordingTables(
        names=cosine_similarity(names),
        spelling=cosine_similarity(trigrams),
        definitions=cosine_similarity(definitions),
        named_in_name=np.array(
            [
                [sum(stem in name for stem in own) / max(len(own), 1) for name in joined]
                for own in map(_stems, words)
            ]
        ),
        name_to_definition=cosine_similarity(names, definitions),
        named_in_definition=np.array(
            [[len(own & stems) / max(len(own), 1) for stems in used] for own in map(_stems, words)]
        ),
    )


def _stems(text: str) -> set[str]:
    kept = set(words_of(text).split()) - ENGLISH_STOP_WORDS
    singular = (word[:-3] + "y" if word.endswith("ies") else word.rstrip("s") for word in kept)
    return {word[:_STEM_LENGTH] for word in singular}
