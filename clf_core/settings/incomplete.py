"""The parameters of notebook 08: learning from incomplete annotations."""

from pydantic import Field

from clf_core.versioned import Schema


class IncompleteSettings(Schema):
    rho: float = Field(0.5, gt=0, le=1, description="The share of training entities that is kept.")
