"""The tagger for raw text: boundaries and coarse types by a CRF, fine types by a head."""
