import copy
import os
import resource
import subprocess
import sys
from itertools import chain
from pathlib import Path

import numpy as np
import pytest
import torch
import transformers

from clf_core.fast import features, int8, transformer
from clf_core.fast import layers as matmul
from clf_core.fast.hub import load_bert, load_pretrained
from clf_core.fast.layers import dropout as fast_dropout
from clf_core.fast.transformer import Transformer
from clf_core.method.model.encoders import FineTunedEncoder, FrozenEncoder, with_ranges
from clf_core.method.text.sentence import Sentence
from clf_core.support.cache import cached_folder, fill_unless_taken
from tests.conftest import make_tiny_encoder
from tests.method.model.test_encoders import encode
from tests.suites import sentence

WORDS = [f"w{number}" for number in range(60)]
SENTENCES = [
    sentence("we left oslo for lima", "oslo", "lima"),
    sentence("porto", "porto"),
    sentence("turin", "turin"),
    sentence("no mention"),
    sentence(" ".join(WORDS), *WORDS[::7]),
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
    return Transformer(model, exact.tokenizer, exact.window)


def vectors_of(encoder):
    return encoder.vectors([*chain(*encoder.windows(with_ranges(SENTENCES, "spans")))], "ends")


def through_transformers(monkeypatch):
    monkeypatch.setattr(transformer, "is_plain_bert", lambda config: False)


@pytest.mark.parametrize("onednn", [False, True])
@pytest.mark.parametrize("layers", [1, 2, 3])
def test_packed_vectors_and_gradients_are_those_of_transformers(
    tiny_encoder, monkeypatch, layers, onednn
):
    if onednn and not torch.backends.mkldnn.is_available():
        pytest.skip("this torch has no oneDNN")
    monkeypatch.setattr(matmul, "_onednn_is_faster", lambda: onednn)
    encoder = bert(tiny_encoder, layers, dropout=1e-9)  # drops nothing, but takes training's path
    encoder.model.train()

    def outcome():
        encoder.model.zero_grad()
        for _ in range(2):  # the second gradient of the words is sparse
            vectors = vectors_of(encoder)
            vectors.sin().sum().backward()
        return vectors, [weights.grad for weights in encoder.model.parameters()]

    packed = outcome()
    through_transformers(monkeypatch)
    torch.testing.assert_close(packed, outcome(), atol=1e-3, rtol=1e-4)


def test_a_torch_that_cannot_describe_the_processor_multiplies_plainly(monkeypatch):
    monkeypatch.delattr(torch.cpu, "get_capabilities", raising=False)
    monkeypatch.setattr(matmul, "_processor", matmul._processor.__wrapped__)
    assert not matmul.has_bfloat16(torch.device("cpu"))
    assert matmul.fastest_product(torch.device("cpu"), mixed=False) == (matmul._plain, 1)


def test_dropout_drops_its_share_keeps_the_mean_and_follows_the_seed():
    def dropped(seed):
        torch.manual_seed(seed)
        return fast_dropout(torch.ones(333, 301), 0.1)

    assert dropped(0).unique().tolist() == pytest.approx([0, 1 / 0.9], abs=1e-4)
    assert (dropped(0) == 0).float().mean().item() == pytest.approx(0.1, abs=0.003)
    assert torch.equal(dropped(0), dropped(0)) and not torch.equal(dropped(0), dropped(1))


@pytest.mark.parametrize("packed", [True, False], ids=["as on a CPU", "as on a GPU"])
def test_mixed_precision_is_for_training_alone_and_near_float32(tiny_encoder, monkeypatch, packed):
    encoder = bert(tiny_encoder)

    def outcome():
        encoder.model.zero_grad()
        vectors = vectors_of(encoder)
        vectors.sin().sum().backward()
        gradients = [w.grad.flatten() for w in encoder.model.parameters() if w.grad is not None]
        return vectors, torch.cat(gradients)

    monkeypatch.setattr(matmul, "has_bfloat16", lambda device: True)
    exact, exact_gradient = outcome()
    if not packed:
        monkeypatch.setattr(
            transformer,
            "packed_depths",
            lambda model, *texts, mixed: encoder._padded_depths(*texts, mixed),
        )
    with torch.no_grad():
        torch.testing.assert_close(vectors_of(encoder), exact, atol=1e-4, rtol=0)
    with matmul.mixed_precision(True):
        mixed, gradient = outcome()
    assert mixed.dtype == gradient.dtype == torch.float32
    assert 1e-3 < (mixed - exact).abs().max() < 0.1
    assert torch.cosine_similarity(gradient, exact_gradient, dim=0) > 0.999


def test_vectors_in_mixed_precision_have_their_own_cache_entry(tiny_encoder, monkeypatch):
    for module in (matmul, features):
        monkeypatch.setattr(module, "has_bfloat16", lambda device: True)
    encoder = FrozenEncoder(bert(tiny_encoder), "spans")
    exact = np.concatenate(encoder.prepare(SENTENCES, keep=True))
    encoder.mixed_precision = True
    assert 0 < np.abs(np.concatenate(encoder.prepare(SENTENCES, keep=True)) - exact).max() < 0.1
    assert np.array_equal(np.concatenate(encoder.prepare(SENTENCES)), exact)


with_int8 = pytest.mark.skipif(not int8.is_available(), reason="needs oneDNN on x86")


@with_int8
@pytest.mark.parametrize("layers", [1, 3])
def test_int8_is_near_float32_whatever_else_is_in_the_batch(tiny_encoder, layers):
    encoder = bert(tiny_encoder, layers)
    with matmul.precision("int8"):
        vectors, alone = encode(encoder, SENTENCES), encode(encoder, SENTENCES[:1])
    assert 1e-3 < np.abs(vectors - encode(encoder, SENTENCES)).max() < 0.15
    np.testing.assert_allclose(alone, vectors[:2], atol=5e-3)


@with_int8
def test_int8_follows_the_weights_as_they_are_trained(tiny_encoder):
    tuned = FineTunedEncoder(bert(tiny_encoder), "spans").eval()
    inputs = tuned.prepare(SENTENCES)
    optimizer = torch.optim.AdamW(tuned.parameters(), 0.1, fused=True)
    for _ in range(2):
        exact = tuned(inputs)
        with matmul.precision("int8"), torch.no_grad():
            assert 1e-3 < (tuned(inputs) - exact).abs().max() < 0.15
        exact.sin().sum().backward()
        optimizer.step()


@with_int8
def test_int8_never_reaches_the_cache(tiny_encoder, fresh_cache):
    encoder = FrozenEncoder(bert(tiny_encoder), "spans")
    with matmul.precision("int8"):
        kept = encoder.prepare(SENTENCES, keep=True)
    assert np.array_equal(np.concatenate(kept), np.concatenate(encoder.prepare(SENTENCES)))


@with_int8
def test_int8_does_not_overflow_on_a_processor_without_vnni():
    program = """
import torch
from clf_core.fast import int8
torch.set_grad_enabled(False)
linear, inputs = torch.nn.Linear(64, 64), torch.ones(5, 64)
linear.weight.fill_(1)
torch.testing.assert_close(int8.product(linear, inputs), linear(inputs))
"""
    older = os.environ | {"ONEDNN_MAX_CPU_ISA": "AVX2"}
    subprocess.run([sys.executable, "-c", program], env=older, check=True)


def test_features_are_read_across_more_shards_than_files_may_be_open(tiny_encoder, monkeypatch):
    monkeypatch.setattr(features, "_TEXTS_A_SHARD", 2)
    encoder = FrozenEncoder(load_pretrained(tiny_encoder), "spans", ends=False)
    limits = resource.getrlimit(resource.RLIMIT_NOFILE)
    resource.setrlimit(resource.RLIMIT_NOFILE, (256, limits[1]))
    try:
        inputs = encoder.prepare(SENTENCES * 201, keep=True)
    finally:
        resource.setrlimit(resource.RLIMIT_NOFILE, limits)
    expected = np.tile(encode(encoder.transformer, SENTENCES), (201, 1))
    assert not any(each.flags.owndata for each in inputs)
    np.testing.assert_allclose(np.concatenate(inputs), expected, atol=2e-3)


@pytest.mark.parametrize(
    ("kind", "options", "packed"),
    [
        ("BertModel", {}, True),
        ("BertModel", {"layer_norm_eps": 0.1, "num_attention_heads": 4, "pad_token_id": 1}, True),
        ("BertModel", {"type_vocab_size": 1, "chunk_size_feed_forward": 1}, True),
        ("BertForMaskedLM", {}, True),
        ("BertForTokenClassification", {}, True),
        ("RobertaModel", {"pad_token_id": 0}, True),
        ("RobertaForMaskedLM", {"pad_token_id": 1, "type_vocab_size": 1}, True),
        ("BertModel", {"position_embedding_type": "relative_key"}, False),
        ("BertModel", {"hidden_act": "gelu_new"}, False),
        ("BertModel", {"is_decoder": True}, False),
    ],
)
def test_every_kind_of_bert_gives_the_vectors_of_transformers(tmp_path, kind, options, packed):
    model = getattr(transformers, kind)
    config = model.config_class.from_pretrained(make_tiny_encoder(tmp_path))
    config.update(options | {"initializer_range": 0.3, "model_type": type(config).model_type})
    model(config).save_pretrained(tmp_path)
    ours = load_pretrained(str(tmp_path))
    assert transformer.is_plain_bert(ours.model.config) == packed
    ids = torch.tensor([ours.tokenizer.encode("porto").ids])
    theirs = transformers.AutoModel.from_pretrained(tmp_path)(ids, output_hidden_states=True)
    expected = torch.cat([layer[0, 1:-1].mean(0) for layer in theirs.hidden_states]).detach()
    np.testing.assert_allclose(encode(ours, SENTENCES)[2, :48], expected, atol=5e-3)


def test_an_entry_that_another_run_is_making_is_passed_over(fresh_cache):
    built = []
    cached_folder("k", "taken", lambda _: fill_unless_taken("k", "taken", built.append))
    assert not built
    fill_unless_taken("k", "free", built.append)
    assert len(built) == 1


def test_the_bert_that_needs_no_transformers_gives_its_vectors(tiny_encoder):
    texts = [("took codeine in lima", np.array([[0, 4], [5, 12]]))]
    theirs, ours = load_pretrained(tiny_encoder), load_bert(Path(tiny_encoder))
    [windows] = theirs.windows(texts)
    assert torch.equal(ours.vectors(windows, "ends"), theirs.vectors(windows, "ends"))


def test_words_tokenised_once_each_give_the_tokens_of_the_whole_text(tiny_encoder):
    tokenizer = bert(tiny_encoder).tokenizer
    sentences = [["Zoë", "ran", "\u200b", "a.b", "北", "ran"], ["[SEP]", "ran"], ["\u0301"]]
    texts = with_ranges([*map(Sentence.of, sentences)], "words")
    for text, (ids, ranges) in zip(texts, transformer.tokenised(tokenizer, texts), strict=True):
        [(own_ids, own_ranges)] = transformer.tokenised(tokenizer, [text])
        assert (ids, ranges.tolist()) == (own_ids, own_ranges.tolist())


@pytest.mark.skipif(not torch.backends.mkldnn.is_available(), reason="needs oneDNN")
@pytest.mark.parametrize("rows", [0, 3, 1001])
def test_a_head_gives_the_same_by_either_product(monkeypatch, rows):
    monkeypatch.setattr(matmul, "_onednn_is_faster", lambda: True)
    linear, inputs = torch.nn.Linear(8, 5), torch.randn(rows, 8)
    with torch.no_grad():
        torch.testing.assert_close(matmul.applied(linear, inputs), linear(inputs))
