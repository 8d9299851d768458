"""Threads that wait for work must leave their core to others."""

import os
import subprocess
import sys

import pytest

# The processor time of the other thread, as a share of the time for which it has nothing to do.
PROGRAM = """
import time, {}
torch.set_num_threads(2)
values = torch.ones(70_000).add_(1)
time.sleep(0.5)
before = time.process_time() - time.thread_time()
for _ in range(40):
    values.add_(1)
    time.sleep(0.005)
print((time.process_time() - time.thread_time() - before) / 0.2)
"""
pytestmark = pytest.mark.skipif(
    sys.platform != "linux" or len(os.sched_getaffinity(0)) < 2, reason="needs two cores on Linux"
)


def printed(program, **settings):
    own = {k: v for k, v in os.environ.items() if not k.startswith(("OMP_", "GOMP_", "KMP_"))}
    return subprocess.check_output([sys.executable, "-c", program], env=own | settings, text=True)


@pytest.mark.parametrize("imports", ["clf_core, torch", "torch, clf_core"])
def test_a_waiting_thread_sleeps_whichever_is_imported_first(imports):
    assert float(printed(PROGRAM.format(imports))) < 0.05


def test_the_users_own_setting_wins():
    program = "import os, clf_core; print(*map(os.getenv, ['OMP_WAIT_POLICY', 'GOMP_SPINCOUNT']))"
    assert printed(program, OMP_WAIT_POLICY="ACTIVE").split() == ["ACTIVE", "None"]
