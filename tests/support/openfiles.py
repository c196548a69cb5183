"""A low limit on open files, as `ulimit -n` sets it."""

from contextlib import contextmanager

import pytest


@contextmanager
def open_file_limit(count):
    resource = pytest.importorskip("resource")
    before = resource.getrlimit(resource.RLIMIT_NOFILE)
    resource.setrlimit(resource.RLIMIT_NOFILE, (count, before[1]))
    try:
        yield
    finally:
        resource.setrlimit(resource.RLIMIT_NOFILE, before)
