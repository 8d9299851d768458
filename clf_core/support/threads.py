"""Making torch's threads sleep while they wait for each other.

By default they spin for milliseconds. When another program needs a core, a spinning thread holds up
the one that it waits for, and training takes many times as long.
"""

import ctypes
import os
import sys
import threading

# GNU's OpenMP still spins for some microseconds, which is cheaper than waking a thread.
_SETTINGS = {"OMP_WAIT_POLICY": "PASSIVE", "GOMP_SPINCOUNT": "1000"}


def sleep_while_waiting() -> None:
    """Unless the user has told OpenMP how to wait."""
    if any(name in os.environ for name in (*_SETTINGS, "KMP_BLOCKTIME")):
        return
    os.environ.update(_SETTINGS)
    if not (torch := sys.modules.get("torch._C")):
        return
    # OpenMP read the environment when torch was imported, so it needs another way.
    openmp = ctypes.CDLL(torch.__file__)
    if hasattr(openmp, "kmp_set_blocktime"):  # Intel's and LLVM's
        openmp.kmp_set_blocktime(0)
    elif hasattr(openmp, "GOMP_parallel"):
        threading.Thread(target=_keep_idle_team, args=[openmp], daemon=True).start()


def _keep_idle_team(openmp: ctypes.CDLL) -> None:
    """GNU's OpenMP hardly spins while it has more threads than cores, even if they are asleep."""
    no_work = openmp.omp_get_thread_num
    openmp.GOMP_parallel(no_work, None, openmp.omp_get_num_procs() + 1, 0)
    threading.Event().wait()  # the team ends with the thread that made it
