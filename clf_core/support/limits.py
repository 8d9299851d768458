"""The stated limits. Each is far above real use; input past one is refused at once."""

MEGABYTE = 1_000_000

# A book on one JSON line, with its tokens and spans, is a few tens of megabytes.
MAX_LINE_CHARACTERS = 64 * MEGABYTE
# For files held whole (JSON arrays, xlsx, Parquet). Line-based files stream at any size.
MAX_FILE_BYTES = 2_000 * MEGABYTE
# Corpora compress 3 to 30 times, and repetitive exports about 100 times; a bomb, 1,000 times.
MAX_EXPANSION_RATIO = 250
# Up to this size any ratio is harmless.
FREE_EXPANSION_BYTES = 64 * MEGABYTE
# Of a Word file's text, unpacked. A thousand pages take about 20 MB, and 15 times that in memory.
MAX_WORD_BYTES = 64 * MEGABYTE
# The whole of OntoNotes is about 100,000 files.
MAX_MEMBERS = 500_000
# Label Studio, the deepest export, nests 8 levels.
MAX_JSON_DEPTH = 100
# A suite file nests 5 levels.
MAX_YAML_DEPTH = 50
# The decisions for MAX_LABELS labels take about 2 MB.
MAX_YAML_BYTES = 16 * MEGABYTE
# Counts an alias as what it stands for, so that a few lines cannot unfold into billions.
MAX_YAML_NODES = 1_000_000
# BioC and WebAnno leave out the text between passages. At most this much is filled with spaces.
MAX_GAP_CHARACTERS = 1000
# Fine-grained corpora have 50 to 500 labels; thousands mean that words were read as labels.
MAX_LABELS = 5000
# A pattern for part numbers has 30 characters, and takes a millisecond for a section of text.
MAX_PATTERN_SIZE = 100_000
MAX_PATTERN_SECONDS = 2
