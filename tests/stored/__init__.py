"""An example of each stored format, as each format version wrote it. Never regenerate these."""

from pathlib import Path

STORED = Path(__file__).parent / "v1"
STORED_TAGGERS = Path(__file__).parent / "v2"
STORED_WITH_ENDS = Path(__file__).parent / "v3"
STORED_ONE_MODEL = Path(__file__).parent / "v4"
