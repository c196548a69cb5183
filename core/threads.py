"""How many threads to start."""

import os


def thread_count(most: int) -> int:
    """Return one for each processor that this process may use, up to a limit."""
    if hasattr(os, "sched_getaffinity"):
        return min(len(os.sched_getaffinity(0)), most)
    return min(os.cpu_count() or 1, most)
