import os
import subprocess
import sys
from pathlib import Path

import numpy as np
import pytest
import torch
from safetensors.torch import load_file, save_file

from clf_core import ClfError, Document, Mention
from clf_core.fast.hub import load_pretrained
from clf_core.fast.word_vectors import from_glove
from clf_core.method.model.encoders import FineTunedEncoder, FrozenEncoder, with_ranges
from clf_core.method.model.lstms import ContextLstm
from clf_core.method.text.sentence import Sentence, as_written
from tests.conftest import make_tiny_encoder
from tests.suites import sentence

SENTENCES = [sentence("we left oslo for lima", "oslo", "lima"), sentence("porto", "porto")]


def encode(transformer, sentences, unit="spans", ends=False, keep=False):
    return np.concatenate(FrozenEncoder(transformer, unit, ends=ends).prepare(sentences, keep=keep))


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
    words = encode(load_pretrained(tiny_encoder), SENTENCES, "words")
    np.testing.assert_allclose(words[2], expected[:48], atol=2e-3)


def test_long_text_is_read_in_windows_and_every_mention_from_its_own_tokens(tiny_encoder):
    pretrained = load_pretrained(tiny_encoder)
    words = [f"w{number}" for number in range(300)]
    [windows] = pretrained.windows(with_ranges([Sentence.of(words)], "words"))
    assert max(len(window.ids) for window in windows) == pretrained.window == 64
    read = [
        pretrained.tokenizer.decode(window.ids[left:right].tolist()).replace(" ##", "")
        for window in windows
        for left, right in window.ranges
    ]
    assert read == words


def test_a_mention_longer_than_the_window_or_without_tokens_gets_a_vector(tiny_encoder):
    long = Document("ab " * 200, (Mention(0, 599), Mention(2, 3)))
    features = encode(
        load_pretrained(tiny_encoder), [*map(as_written, [long, Document(" ", (Mention(0, 1),))])]
    )
    assert features.shape == (3, 80)
    assert np.isfinite(features).all() and np.abs(features).sum(1).all()


@pytest.mark.parametrize("unit", ["spans", "words"])
def test_fine_tuning_starts_from_the_frozen_vectors(tiny_encoder, unit):
    pretrained, sentences = load_pretrained(tiny_encoder), SENTENCES * 3
    tuned = FineTunedEncoder(pretrained, unit).eval()
    frozen = encode(pretrained, sentences, unit, ends=True)
    np.testing.assert_allclose(tuned(tuned.prepare(sentences)).detach(), frozen, atol=2e-3)
    assert tuned.pretrained is not pretrained.model


def test_new_weights_in_the_same_folder_are_not_answered_from_the_cache(tmp_path):
    first, second = (
        encode(load_pretrained(make_tiny_encoder(tmp_path, seed)), SENTENCES, keep=True)
        for seed in (1, 2)
    )
    assert not np.allclose(first, second)


def test_damaged_features_are_made_again(tiny_encoder, fresh_cache):
    expected = encode(load_pretrained(tiny_encoder), SENTENCES, keep=True)
    [stored] = fresh_cache.rglob("*.npy")
    stored.write_bytes(stored.read_bytes()[:150])
    assert (encode(load_pretrained(tiny_encoder), SENTENCES, keep=True) == expected).all()


def test_the_lstms_read_each_side_towards_the_mention(tmp_path):
    (tmp_path / "glove.txt").write_text('we 1 0\nleft 0 1\noslo 1 1\nnull 2 0\n" 0 2\n')
    words = from_glove(tmp_path / "glove.txt")
    encoder = ContextLstm(words, "spans", window=4, characters=5)
    [inputs] = encoder.prepare([sentence('We left Oslo null " x', "Oslo")])
    unknown, spelling = 6, [byte + 1 for byte in b"Oslo"]
    assert inputs.tolist() == [[0, 1, 2, 3, unknown, 5, 4, 3, 0, *spelling]]
    assert encoder([inputs]).shape == (1, encoder.size)


def test_a_malformed_glove_file_is_named(tmp_path):
    (tmp_path / "glove.txt").write_text("we 1 0\nleft 0 1 1\n")
    with pytest.raises(ClfError, match=r"glove\.txt.*line 2"):
        from_glove(tmp_path / "glove.txt")


def test_pickled_weights_are_refused(tiny_encoder, tmp_path):
    make_tiny_encoder(tmp_path)
    (tmp_path / "model.safetensors").unlink()
    torch.save(load_pretrained(tiny_encoder).model.state_dict(), tmp_path / "pytorch_model.bin")
    with pytest.raises(ClfError, match="safetensors"):
        load_pretrained(str(tmp_path))


def test_an_unreachable_hub_gives_one_line_with_the_remedy(tmp_path):
    program = (
        "from clf_core import ClfError\n"
        "from clf_core.fast.hub import load_pretrained\n"
        "try: load_pretrained('some/encoder')\n"
        "except ClfError as error: print(error)"
    )
    offline = {**os.environ, "HF_HUB_OFFLINE": "1", "HF_HOME": str(tmp_path)}
    done = subprocess.run(
        [sys.executable, "-c", program], env=offline, capture_output=True, text=True
    )
    [line] = done.stdout.splitlines()
    assert "some/encoder" in line and "set pretrained to a folder" in line


@pytest.mark.parametrize(
    ("change", "cause"),
    [
        (lambda w: {n: w[n] for n in w if "layer.1.output" not in n}, "lack 4 of its weights"),
        (lambda w: {f"mine.{n}": w[n] for n in w}, "lack 37 of its weights"),
        (
            lambda w: (
                w | {"encoder.layer.0.attention.self.distance_embedding.weight": torch.ones(1)}
            ),
            "relative positions",
        ),
    ],
)
def test_weights_that_would_be_random_or_ignored_are_refused(tmp_path, change, cause):
    path = Path(make_tiny_encoder(tmp_path), "model.safetensors")
    save_file(change(load_file(path)), path, {"format": "pt"})
    with pytest.raises(ClfError, match=cause):
        load_pretrained(str(tmp_path))
