"""Sequence tagging: the BIOES tag set, tokens, and the BiLSTM-CRF with its inputs."""
