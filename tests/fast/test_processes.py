"""Real processes on the loopback interface, against the same training in one process."""

import json
import os
import shutil
import socket
import subprocess
import sys
from pathlib import Path

import pytest
import torch

from clf_core import Run, load_model, train, train_model
from clf_core.fast import checkpoint
from clf_core.method.training import schedule
from tests.suites import two_corpora

LOOPBACK = {"GLOO_SOCKET_IFNAME": "lo0" if sys.platform == "darwin" else "lo"}


@pytest.fixture
def parameters(tmp_path, tiny_encoder, fresh_cache):
    """Without dropout, whose masks differ between processes. Batches of 5 split unevenly."""
    config = Path(shutil.copytree(tiny_encoder, tmp_path / "encoder"), "config.json")
    steady = {"hidden_dropout_prob": 0, "attention_probs_dropout_prob": 0}
    config.write_text(json.dumps(json.loads(config.read_text()) | steady))
    sizes = {"epochs": 2, "hidden_size": 16, "batch_size": 5, "dropout": 0, "device": "cpu"}
    return {"suite": two_corpora(tmp_path), "pretrained": str(config.parent), **sizes}


def free_port():
    with socket.socket() as probe:
        probe.bind(("127.0.0.1", 0))
        return str(probe.getsockname()[1])


def entry_point(parameters):
    flags = [word for name, value in parameters.items() for word in ("-p", name, str(value))]
    return ["-m", "clf_core.train", *flags]


def on_two_machines(caches, parameters):
    """Each has a cache of its own, and is told of the other as a launcher would tell it."""
    shared = {"MASTER_ADDR": "127.0.0.1", "MASTER_PORT": free_port(), "WORLD_SIZE": "2"}
    shared |= {"LOCAL_RANK": "0", "LOCAL_WORLD_SIZE": "1", "OMP_NUM_THREADS": "1"} | LOOPBACK
    machines = [
        subprocess.Popen(
            [sys.executable, *entry_point(own)],
            env=os.environ | shared | {"RANK": str(rank), "CLF_CACHE": str(cache)},
            stderr=subprocess.PIPE,
            text=True,
        )
        for rank, (cache, own) in enumerate(zip(caches, parameters, strict=True))
    ]
    try:
        return [machine.communicate(timeout=180)[1] for machine in machines]
    finally:
        for machine in machines:
            machine.kill()


def assert_as_in_one_process(folder, parameters, monkeypatch):
    shared = load_model(folder / "models" / "typer", device="cpu")
    history = Run(**parameters).models.unified("marginal").history
    monkeypatch.setenv("CLF_CACHE", str(folder / "alone"))
    alone = Run(**parameters).models.unified("marginal")
    used = {name: value for name, value in alone.model.state_dict().items() if "pooler" not in name}
    torch.testing.assert_close(shared.state_dict(), used, atol=1e-4, rtol=0)
    assert [e.loss for e in history] == pytest.approx([e.loss for e in alone.history], rel=1e-4)


def test_torchrun_on_one_cache_gives_the_model_of_one_process(tmp_path, parameters, monkeypatch):
    # A sentence with two mentions is a whole batch, which leaves a process without any.
    parameters |= {"encoder": "finetuned", "batch_size": 2, "epochs": 1}
    parameters["mixed_precision"] = False  # its rounding depends on how a batch is divided
    launcher = [sys.executable, "-m", "torch.distributed.run", "--nproc-per-node", "2"]
    address = ["--master-addr", "127.0.0.1", "--master-port", free_port()]
    # A vocabulary this large has its gradient kept, and added to sparsely.
    from transformers import BertModel

    encoder = BertModel.from_pretrained(parameters["pretrained"])
    encoder.resize_token_embeddings(schedule._KEPT_GRADIENT_BYTES // (16 * 4), mean_resizing=False)
    encoder.save_pretrained(parameters["pretrained"])
    command = [*launcher, *address, *entry_point(parameters), "--out", tmp_path]
    subprocess.run(command, env=os.environ | LOOPBACK, check=True, timeout=180)
    assert_as_in_one_process(tmp_path, parameters, monkeypatch)


def test_torchrun_on_clf_train_gives_the_tagger_of_one_process(tmp_path, parameters, monkeypatch):
    options = {
        name: parameters[name] for name in ("pretrained", "hidden_size", "dropout", "device")
    }
    options |= {"epochs": 2, "mixed_precision": False}
    launcher = [sys.executable, "-m", "torch.distributed.run", "--nproc-per-node", "2"]
    address = ["--master-addr", "127.0.0.1", "--master-port", free_port(), "--no-python"]
    command = [Path(sys.executable).with_name("clf"), "train", tmp_path / "fine.jsonl"]
    command += ["--start", "none", "--out", tmp_path / "shared", *entry_point(options)[2:]]
    said = subprocess.check_output(
        [*launcher, *address, "--", *command], env=os.environ | LOOPBACK, text=True, timeout=180
    )
    assert said.count("The model is saved") == 1
    monkeypatch.setenv("CLF_CACHE", str(tmp_path / "alone"))
    alone = train_model(tmp_path / "fine.jsonl", "none", **options)
    shared = load_model(tmp_path / "shared", device="cpu")
    torch.testing.assert_close(shared.state_dict(), alone.state_dict(), atol=1e-3, rtol=0)


def test_two_machines_resume_from_the_first_ones_checkpoint(
    tmp_path, parameters, fresh_cache, monkeypatch
):
    steps, count = iter(range(40)), checkpoint.Progress.count_step
    with monkeypatch.context() as patch, pytest.raises(StopIteration):
        patch.setattr(checkpoint, "SECONDS_BETWEEN", 0)
        patch.setattr(
            checkpoint.Progress, "count_step", lambda *given: (next(steps), count(*given))[1]
        )
        Run(**parameters).models.typer()
    notes = on_two_machines([fresh_cache, tmp_path / "other"], [parameters | {"out": tmp_path}] * 2)
    assert all("Resuming at epoch 2" in note for note in notes), notes
    assert not any((fresh_cache / "checkpoints").iterdir())
    assert_as_in_one_process(tmp_path, parameters, monkeypatch)


def test_machines_that_disagree_are_refused(tmp_path, parameters, fresh_cache):
    (tmp_path / "glove.txt").write_text("oslo 1 0\nlima 0 1\n")
    parameters |= {"encoder": "lstm", "glove": tmp_path / "glove.txt", "out": tmp_path}
    notes = on_two_machines([fresh_cache] * 2, [parameters, parameters | {"seed": 1}])
    assert all("Give every machine the same" in note for note in notes), notes


def test_a_misspelt_parameter_is_one_line(monkeypatch):
    monkeypatch.setattr(sys, "argv", ["train", "-p", "epoch", "1"])
    with pytest.raises(SystemExit, match="Did you mean epochs"):
        train.main()


def test_without_a_launcher_it_trains_on_one_process(tmp_path, parameters):
    subprocess.run([sys.executable, *entry_point(parameters), "--out", tmp_path], check=True)
    assert (
        load_model(tmp_path / "models" / "typer").type_of("in oslo", "oslo")[0].startswith("place")
    )
