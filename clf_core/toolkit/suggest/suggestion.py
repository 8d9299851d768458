"""The earlier address of `place_automatically`."""

from clf_core.toolkit.placing.automatic import place_automatically as place_automatically
