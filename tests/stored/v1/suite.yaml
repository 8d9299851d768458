version: 1
corpora:
  fine:
    path: fine.jsonl
  coarse:
    path: coarse.jsonl
decisions: decisions.yaml
