"""From users' documents to tagged records, reports and masked text. Start at `predictor.py`."""
