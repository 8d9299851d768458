import os
import subprocess
import sys

import numpy as np
import pytest
import torch

from clf_core import ClfError, Document, Mention
from clf_core.models import word_vectors
from clf_core.models.encoders import FineTunedEncoder, FrozenEncoder
from clf_core.models.features import cached_features, encode
from clf_core.models.lstm import LstmEncoder
from clf_core.models.pretrained import load_pretrained
from clf_core.models.typer import marked
from tests.conftest import make_tiny_encoder

SENTENCES = [marked("we left oslo for lima", "oslo", "lima"), marked("porto", "porto")]


def test_features_are_what_transformers_itself_gives(tiny_encoder):
    from transformers import AutoModel, AutoTokenizer

    tokens = AutoTokenizer.from_pretrained(tiny_encoder)(SENTENCES[0].text, return_tensors="pt")
    layers = AutoModel.from_pretrained(tiny_encoder)(**tokens, output_hidden_states=True)
    layers = [layer[0].detach() for layer in layers.hidden_states]
    oslo = slice(7, 11)  # after [CLS] and the six letters of "we left"
    expected = torch.cat([*(layer[oslo].mean(0) for layer in layers), layers[2][6], layers[2][11]])
    features = encode(load_pretrained(tiny_encoder), SENTENCES)
    np.testing.assert_allclose(features[0], expected, atol=2e-3)
    with_ends = encode(load_pretrained(tiny_encoder), SENTENCES, ends=True)
    expected = torch.cat([expected, layers[1][7], layers[1][10]])
    np.testing.assert_allclose(with_ends[0], expected, atol=2e-3)


def test_long_text_is_read_in_windows_and_every_mention_from_its_own_tokens(tiny_encoder):
    pretrained = load_pretrained(tiny_encoder)
    words = [f"w{number}" for number in range(300)]
    pieces = pretrained.pieces([marked(" ".join(words), *words)])
    assert max(len(piece.ids) for piece in pieces) == pretrained.window == 64
    read = {
        row: pretrained.tokenizer.decode(piece.ids[left:right]).replace(" ##", "")
        for piece in pieces
        for row, (left, right) in zip(piece.rows, piece.spans, strict=True)
    }
    assert read == dict(enumerate(words))


def test_a_mention_longer_than_the_window_or_without_tokens_gets_a_vector(tiny_encoder):
    long = Document("ab " * 200, (Mention(0, 599), Mention(2, 3)))
    features = encode(load_pretrained(tiny_encoder), [long, Document(" ", (Mention(0, 1),))])
    assert features.shape == (3, 80)
    assert np.isfinite(features).all() and np.abs(features).sum(1).all()


def test_fine_tuning_starts_from_the_frozen_vectors_in_any_batch_order(tiny_encoder):
    pretrained, parts = load_pretrained(tiny_encoder), [SENTENCES * 3, SENTENCES]
    frozen, tuned = FrozenEncoder(pretrained).prepare(parts), FineTunedEncoder(pretrained).eval()
    inputs = tuned.prepare(parts)
    batches = tuned.batches(inputs, 3, np.random.default_rng(0))
    assert sorted(np.concatenate(batches)) == list(range(12))
    for rows in batches:
        np.testing.assert_allclose(tuned(inputs, rows).detach(), frozen[rows], atol=2e-3)
    assert tuned.pretrained is not pretrained.model


def test_new_weights_in_the_same_folder_are_not_answered_from_the_cache(tmp_path):
    first, second = (
        cached_features(load_pretrained(make_tiny_encoder(tmp_path, seed)), SENTENCES)
        for seed in (1, 2)
    )
    assert not np.allclose(first, second)


def test_damaged_features_are_made_again(tiny_encoder, fresh_cache):
    expected = cached_features(load_pretrained(tiny_encoder), SENTENCES)
    [stored] = fresh_cache.rglob("*.npy")
    stored.write_bytes(stored.read_bytes()[:150])
    assert (cached_features(load_pretrained(tiny_encoder), SENTENCES) == expected).all()


def test_the_lstms_read_each_side_towards_the_mention(tmp_path):
    (tmp_path / "glove.txt").write_text('we 1 0\nleft 0 1\noslo 1 1\nnull 2 0\n" 0 2\n')
    words = word_vectors.from_glove(tmp_path / "glove.txt")
    encoder = LstmEncoder(words, window=4, characters=5)
    inputs = encoder.prepare([[marked('We left Oslo null " x', "Oslo")]])
    unknown, spelling = 6, [byte + 1 for byte in b"Oslo"]
    assert inputs.tolist() == [[0, 1, 2, 3, unknown, 5, 4, 3, 0, *spelling]]
    assert encoder(inputs, np.array([0])).shape == (1, encoder.size)


def test_a_malformed_glove_file_is_named(tmp_path):
    (tmp_path / "glove.txt").write_text("we 1 0\nleft 0 1 1\n")
    with pytest.raises(ClfError, match=r"glove\.txt.*line 2"):
        word_vectors.from_glove(tmp_path / "glove.txt")


def test_pickled_weights_are_refused(tiny_encoder, tmp_path):
    make_tiny_encoder(tmp_path)
    (tmp_path / "model.safetensors").unlink()
    torch.save(load_pretrained(tiny_encoder).model.state_dict(), tmp_path / "pytorch_model.bin")
    with pytest.raises(ClfError, match="safetensors"):
        load_pretrained(str(tmp_path))


def test_an_unreachable_hub_gives_one_line_with_the_remedy(tmp_path):
    program = (
        "from clf_core import ClfError\n"
        "from clf_core.models.pretrained import load_pretrained\n"
        "try: load_pretrained('some/encoder')\n"
        "except ClfError as error: print(error)"
    )
    offline = {**os.environ, "HF_HUB_OFFLINE": "1", "HF_HOME": str(tmp_path)}
    done = subprocess.run(
        [sys.executable, "-c", program], env=offline, capture_output=True, text=True
    )
    [line] = done.stdout.splitlines()
    assert "some/encoder" in line and "set pretrained to a folder" in line
