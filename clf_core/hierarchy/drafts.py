"""A whole placement in the making."""

from collections.abc import Sequence

from pydantic import ValidationError

from clf_core.hierarchy.decisions import Decision
from clf_core.support.errors import ClfError
from clf_core.support.versioned import describe_fault

Claims = dict[str, tuple[str, ...]]
CLAIMS = ("equal", "inside", "contains", "overlaps", "disjoint", "union")


class Draft:
    """Starts from all that was `said` of the label."""

    def __init__(self, key: str, said: Sequence[Decision]) -> None:
        self.key = key
        self.claims = self._first = claims_in(said)
        self.old_reason = next((d.reason for d in reversed(said) if d.reason), "")

    def choose(self, claim: str, keys: Sequence[str]) -> None:
        """A node stands in one relation to the label, so choosing it takes it from the rest."""
        claims = {c: tuple(k for k in old if k not in keys) for c, old in self.claims.items()}
        self.claims = {c: chosen for c, chosen in (claims | {claim: tuple(keys)}).items() if chosen}

    def clear(self) -> None:
        self.claims = {}

    def decision(self, reason: str = "") -> Decision:
        """The old reason was given for the old claims, and goes with them."""
        same = _pairs(self.claims) == _pairs(self._first)
        return placement(self.key, self.claims, reason or (self.old_reason if same else ""))


def claims_in(said: Sequence[Decision]) -> Claims:
    """In a whole placement, to contain some labels is to exceed their union."""
    claims = {claim: [key for d in said for key in getattr(d, claim)] for claim in CLAIMS}
    parts = (*claims["contains"], *(key for decision in said for key in decision.exceeds))
    claims["contains"] = [key for key in parts if key not in claims["union"]]
    return {claim: tuple(dict.fromkeys(keys)) for claim, keys in claims.items() if keys}


def placement(key: str, claims: Claims, reason: str = "") -> Decision:
    """A whole placement from claims such as `{"inside": (other,)}`."""
    try:
        return Decision.model_validate({"label": key, "reason": reason, **claims})
    except ValidationError as error:
        raise ClfError(describe_fault(error.errors()[0])) from None


def _pairs(claims: Claims) -> set[tuple[str, str]]:
    return {(claim, key) for claim, keys in claims.items() for key in keys}
