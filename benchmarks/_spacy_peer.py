"""spaCy's small English model, with nothing but its entity recogniser."""

from typing import Any

import spacy

from clf_core.support.errors import ClfError

MODEL = "en_core_web_sm"


def spacy_recogniser() -> Any:
    try:
        return spacy.load(MODEL, enable=["ner"])
    except OSError as error:
        raise ClfError(
            f"this benchmark needs spaCy's {MODEL}. Install it with `python -m spacy download "
            f"{MODEL}`, or from conda-forge as spacy-model-{MODEL}."
        ) from error
