"""Open datasets, kept within the number of files that the process may have open."""

from __future__ import annotations

import os
import sys
import threading
from dataclasses import dataclass, field
from typing import Any

from ..source import RasterSource, open_dataset

_MOST_KEPT = 2_048  # Each dataset has buffers too, so there is a limit on every system.
_SPARE_FILES = 128  # For QGIS, the outputs, and the files that GDAL opens for VRTs.


def _has_files_to_spare() -> bool:
    """Count what is open now: a large project takes many files too."""
    if sys.platform == "win32":
        return True
    import resource

    limit = resource.getrlimit(resource.RLIMIT_NOFILE)[0]
    return limit == resource.RLIM_INFINITY or len(os.listdir("/dev/fd")) + _SPARE_FILES < limit


class _Allowance:
    """Counts the datasets that all readers keep, because a batch runs several at once."""

    def __init__(self) -> None:
        self._lock = threading.Lock()
        self._taken = 0

    def take(self) -> bool:
        with self._lock:
            if self._taken >= _MOST_KEPT or not _has_files_to_spare():
                return False
            self._taken += 1
            return True

    def give_back(self, count: int) -> None:
        with self._lock:
            self._taken -= count


_ALLOWANCE = _Allowance()


@dataclass
class _ThreadDatasets:
    """One thread's datasets, by path."""

    kept: dict[str, Any] = field(default_factory=dict)
    latest: dict[str, Any] = field(default_factory=dict)  # The last one that could not be kept.
    used: set[str] = field(default_factory=set)  # Since the cache was last dropped.


class Handles:
    """Open datasets. GDAL's are not thread-safe, so each thread has its own.

    The first ones stay open, and the rest are opened for each use. Every block reads the
    files in the same order, so closing the oldest would close the one that is needed next.
    """

    def __init__(self) -> None:
        self._threads: dict[int, _ThreadDatasets] = {}

    def dataset(self, source: RasterSource) -> Any:
        """Return a dataset that stays open at least until this thread asks for another."""
        mine = self._mine()
        path = source.path
        mine.used.add(path)
        if path in mine.kept:
            return mine.kept[path]
        if path in mine.latest:
            return mine.latest[path]
        mine.latest.clear()
        dataset = open_dataset(source.decoded or path, source.name)
        place = mine.kept if _ALLOWANCE.take() else mine.latest
        place[path] = dataset
        return dataset

    def drop_cache(self) -> None:
        """Free this thread's blocks, or GDAL would keep up to 5% of all memory."""
        mine = self._mine()
        for path in mine.used:
            dataset = mine.kept.get(path, mine.latest.get(path))
            if dataset is not None:
                dataset.FlushCache()
        mine.used.clear()

    def close(self) -> None:
        """Close all datasets. No thread may be reading. They open again if they are asked for."""
        count = sum(len(own.kept) for own in self._threads.values())
        self._threads.clear()
        _ALLOWANCE.give_back(count)

    def _mine(self) -> _ThreadDatasets:
        thread = threading.get_ident()
        if thread not in self._threads:
            self._threads[thread] = _ThreadDatasets()
        return self._threads[thread]
