"""Training taggers on merged corpora, each of whose `O` rules out only what it covers."""
