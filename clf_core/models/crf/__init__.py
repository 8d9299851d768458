"""A linear-chain CRF that is supervised by weights over each token's tags."""

from clf_core.models.crf.layer import CRF, UNKNOWN, Constraints

__all__ = ["CRF", "UNKNOWN", "Constraints"]
