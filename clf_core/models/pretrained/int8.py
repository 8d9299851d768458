"""A pretrained encoder that predicts through ONNX Runtime, in 8-bit integers."""

import os
from collections.abc import Sequence
from functools import cached_property
from typing import Any

import numpy as np
import torch
from torch import Tensor

from clf_core.models.pretrained.packed_bert import Depths, is_plain_bert
from clf_core.models.pretrained.transformer import Transformer
from clf_core.support.errors import ClfError
from clf_core.support.storage import fingerprint


class Int8Transformer(Transformer):
    """Stands in for `exact`, with its weights as they are now. It cannot be trained."""

    def __init__(self, exact: Transformer) -> None:
        super().__init__(exact.model, exact.tokenizer, exact.window)
        if not is_plain_bert(self.model.config):
            kind = self.model.config.model_type
            raise ClfError(f"int8 is for plain BERT encoders, not this {kind}. Leave int8 out.")
        if self.model.device.type != "cpu":
            raise ClfError("int8 runs on the CPU. Set device to cpu, or leave int8 out.")
        os.environ.setdefault("ORT_DISABLE_TELEMETRY", "1")  # or it reports to Microsoft
        try:
            import onnxruntime

            from clf_core.models.pretrained.int8_graph import INPUTS, int8_graph
        except ImportError as error:
            raise ClfError(
                f"int8 needs {error.name}. Install it with: pip install onnx onnxruntime"
            ) from error
        options = onnxruntime.SessionOptions()
        options.intra_op_num_threads = 1  # the cores take a pass each
        self._inputs = INPUTS
        self._session = onnxruntime.InferenceSession(
            int8_graph(self.model), options, providers=["CPUExecutionProvider"]
        )

    def __reduce__(self) -> tuple[Any, ...]:
        """A session cannot be sent to another process, so that process makes its own."""
        return type(self), (Transformer(self.model, self.tokenizer, self.window),)

    @cached_property
    def identity(self) -> str:
        return fingerprint("int8", super().identity)

    def _depths(self, ids: Tensor, lengths: Sequence[int], read: Tensor) -> Depths:
        mask = np.arange(max(lengths)) < np.array(lengths)[:, None]
        slots = mask.cumsum().reshape(mask.shape) - 1
        arrays = ids.numpy(), mask.nonzero()[1], slots, mask, np.flatnonzero(mask), read.numpy()
        feed = {n: array.astype(np.int32) for n, array in zip(self._inputs, arrays, strict=True)}
        first, middle, last = map(torch.from_numpy, self._session.run(None, feed))
        return first, middle, last
