"""A low limit on open files, as `ulimit -n` sets it."""

import os
from contextlib import contextmanager

import pytest


@contextmanager
def open_file_limit(count):
    """Allow so many files, beside those that the layers of earlier tests still hold."""
    resource = pytest.importorskip("resource")
    before = resource.getrlimit(resource.RLIMIT_NOFILE)
    resource.setrlimit(resource.RLIMIT_NOFILE, (len(os.listdir("/dev/fd")) + count, before[1]))
    try:
        yield
    finally:
        resource.setrlimit(resource.RLIMIT_NOFILE, before)
