import copy
import resource
import sys

import numpy as np
import pytest
import torch

from clf_core import ClfError
from clf_core.models import mapped, packed_bert, pretrained, products, word_vectors
from clf_core.models.encoders import FineTunedEncoder, FrozenEncoder
from clf_core.models.features import encode
from clf_core.models.int8 import Int8Pretrained
from clf_core.models.lstm import LstmEncoder
from clf_core.models.piece_table import PieceTable
from clf_core.models.pretrained import Pretrained, load_pretrained
from clf_core.models.typer import marked
from clf_core.support.cache import cached_folder, fill_unless_taken

WORDS = [f"w{number}" for number in range(60)]
SENTENCES = [
    marked("we left oslo for lima", "oslo", "lima"),
    marked("porto", "porto"),
    marked("turin", "turin"),
    marked("no mention"),
    marked(" ".join(WORDS), *WORDS[::7]),
]


def bert(tiny_encoder, layers=3, dropout=0.0):
    """With large weights, biases too, so that a mistake anywhere shows."""
    exact = load_pretrained(tiny_encoder)
    config = copy.deepcopy(exact.model.config)
    config.num_hidden_layers = layers
    config.hidden_dropout_prob = config.attention_probs_dropout_prob = dropout
    torch.manual_seed(0)
    model = type(exact.model)(config)
    for weights in model.parameters():
        weights.data += 0.2 * torch.randn_like(weights)
    return Pretrained(model, exact.tokenizer, exact.window)


def through_transformers(monkeypatch):
    monkeypatch.setattr(pretrained, "is_plain_bert", lambda config: False)


@pytest.mark.parametrize("onednn", [False, True])
@pytest.mark.parametrize("layers", [1, 2, 3])
def test_packed_vectors_and_gradients_are_those_of_transformers(
    tiny_encoder, monkeypatch, layers, onednn
):
    if onednn and not torch.backends.mkldnn.is_available():
        pytest.skip("this torch has no oneDNN")
    monkeypatch.setattr(products, "_mkl_is_held_back", lambda: onednn)
    encoder = bert(tiny_encoder, layers, dropout=1e-9)  # drops nothing, but takes training's path
    encoder.model.train()

    def outcome():
        encoder.model.zero_grad()
        for _ in range(2):  # the second gradient of the words is sparse
            vectors = encoder.span_vectors(encoder.pieces(SENTENCES))
            vectors.sin().sum().backward()
        return vectors, [weights.grad for weights in encoder.model.parameters()]

    packed = outcome()
    through_transformers(monkeypatch)
    torch.testing.assert_close(packed, outcome(), atol=1e-3, rtol=1e-4)


def test_a_torch_that_cannot_describe_the_processor_multiplies_plainly(monkeypatch):
    monkeypatch.delattr(torch.cpu, "get_capabilities", raising=False)
    monkeypatch.setattr(products, "_processor", products._processor.__wrapped__)
    assert not products.has_bfloat16(torch.device("cpu"))
    assert products.fastest_product(mixed=False) == (products._plain, 1)


def test_dropout_drops_its_share_keeps_the_mean_and_follows_the_seed():
    def dropped(seed):
        torch.manual_seed(seed)
        return packed_bert._dropout(torch.ones(333, 301), 0.1)

    assert dropped(0).unique().tolist() == pytest.approx([0, 1 / 0.9], abs=1e-4)
    assert (dropped(0) == 0).float().mean().item() == pytest.approx(0.1, abs=0.003)
    assert torch.equal(dropped(0), dropped(0)) and not torch.equal(dropped(0), dropped(1))


@pytest.mark.parametrize("packed", [True, False], ids=["as on a CPU", "as on a GPU"])
def test_mixed_precision_is_for_training_alone_and_near_float32(tiny_encoder, monkeypatch, packed):
    encoder = bert(tiny_encoder)
    pieces = encoder.pieces(SENTENCES)

    def outcome():
        encoder.model.zero_grad()
        vectors = encoder.span_vectors(pieces)
        vectors.sin().sum().backward()
        gradients = [w.grad.flatten() for w in encoder.model.parameters() if w.grad is not None]
        return vectors, torch.cat(gradients)

    monkeypatch.setattr(pretrained, "has_bfloat16", lambda device: True)
    exact, exact_gradient = outcome()
    encoder.mixed_precision = True
    if not packed:
        monkeypatch.setattr(
            pretrained,
            "packed_depths",
            lambda model, *texts, mixed: encoder._padded_depths(*texts, mixed),
        )
    with torch.no_grad():
        torch.testing.assert_close(encoder.span_vectors(pieces), exact, atol=1e-4, rtol=0)
    mixed, gradient = outcome()
    assert mixed.dtype == gradient.dtype == torch.float32
    assert 1e-3 < (mixed - exact).abs().max() < 0.1
    assert torch.cosine_similarity(gradient, exact_gradient, dim=0) > 0.999


@pytest.mark.parametrize("layers", [1, 3])
def test_int8_is_near_float32_whatever_else_is_in_the_batch(tiny_encoder, layers):
    exact = bert(tiny_encoder, layers)
    quantised = Int8Pretrained(exact)
    features = encode(quantised, SENTENCES)
    assert 1e-3 < np.abs(features - encode(exact, SENTENCES)).max() < 0.15
    np.testing.assert_allclose(encode(quantised, SENTENCES[:1]), features[:2], atol=5e-3)
    assert quantised.identity != exact.identity


def test_int8_takes_the_fine_tuned_weights(tiny_encoder):
    tuned = FineTunedEncoder(bert(tiny_encoder)).eval()
    tuned.pretrained.encoder.layer[0].output.dense.weight.data *= -1
    inputs = tuned.prepare([SENTENCES])
    [rows] = tuned.batches(inputs, 512, None)
    exact = tuned(inputs, rows)
    tuned.use_int8()
    assert 1e-3 < (tuned(inputs, rows) - exact).abs().max() < 0.15


def test_int8_says_what_it_lacks(tiny_encoder, monkeypatch):
    encoder = bert(tiny_encoder)
    with pytest.raises(ClfError, match="not the lstm encoder"):
        LstmEncoder(word_vectors.from_pretrained(encoder)).use_int8()
    monkeypatch.setitem(sys.modules, "onnxruntime", None)
    with pytest.raises(ClfError, match="pip install onnx onnxruntime"):
        Int8Pretrained(encoder)
    encoder.model.config.hidden_act = "relu"
    with pytest.raises(ClfError, match="plain BERT"):
        Int8Pretrained(encoder)


def test_features_are_read_across_more_shards_than_files_may_be_open(tiny_encoder, monkeypatch):
    monkeypatch.setattr(mapped, "_SENTENCES_A_SHARD", 2)
    encoder, parts = FrozenEncoder(load_pretrained(tiny_encoder)), [SENTENCES * 200, [], SENTENCES]
    limits = resource.getrlimit(resource.RLIMIT_NOFILE)
    resource.setrlimit(resource.RLIMIT_NOFILE, (256, limits[1]))
    try:
        inputs = encoder.prepare(parts, keep=True)
    finally:
        resource.setrlimit(resource.RLIMIT_NOFILE, limits)
    expected = np.tile(encode(encoder.transformer, SENTENCES), (201, 1))
    rows = np.random.default_rng(0).permutation(len(expected))
    assert len(inputs) == len(expected) and not any(t.flags.owndata for t in inputs.tables)
    np.testing.assert_allclose(inputs[rows], expected[rows], atol=2e-3)


def test_token_ids_come_back_from_disk_even_after_damage(tiny_encoder, fresh_cache, monkeypatch):
    monkeypatch.setattr(mapped, "_SENTENCES_A_SHARD", 2)
    encoder = load_pretrained(tiny_encoder)
    for _ in range(2):
        table = PieceTable.of(encoder, SENTENCES, keep=True)
        assert [table.piece(n) for n in range(len(table.lengths))] == encoder.pieces(SENTENCES)
        [stored] = fresh_cache.rglob("ids.npy")
        stored.write_bytes(stored.read_bytes()[:-4])
    assert len(PieceTable.of(encoder, [], keep=True)) == 0


def test_an_entry_that_another_run_is_making_is_passed_over(fresh_cache):
    built = []
    cached_folder("k", "taken", lambda _: fill_unless_taken("k", "taken", built.append))
    assert not built
    fill_unless_taken("k", "free", built.append)
    assert len(built) == 1
