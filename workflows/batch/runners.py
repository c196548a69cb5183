"""Running a batch's jobs: on threads here, or on the workers of a Dask cluster."""

from __future__ import annotations

import time
from collections.abc import Generator, Iterator, Mapping, Sequence
from concurrent.futures import ThreadPoolExecutor, as_completed
from contextlib import contextmanager
from copy import copy
from functools import partial
from threading import Event
from typing import Any, Callable, Optional

from ...core.messages import InputError, Progress, install_translator, installed_texts, tr
from ...core.threads import thread_count
from ...geodata.errors import Unwritable
from ...reports.species.batch import FAILED
from ...reports.species.results import SpeciesRow
from ..sampling.effort import SearchedCells
from .jobs import Job, run_job, worker_problem

_MOST_THREADS = 4  # Each job has threads of its own for its maps.
_CONNECT_SECONDS = 4
_WORKERLESS_SECONDS = 30


class _SchedulerLost(Exception):
    pass


def on_threads(jobs: Sequence[Job], progress: Progress) -> Generator[SpeciesRow, None, None]:
    stopped = Event()
    watching = Progress(is_cancelled=lambda: stopped.is_set() or progress.is_cancelled())
    pool = ThreadPoolExecutor(thread_count(_MOST_THREADS))
    try:
        for future in as_completed([pool.submit(run_job, job, watching) for job in jobs]):
            yield future.result()
    finally:
        stopped.set()
        pool.shutdown(cancel_futures=True)


@contextmanager
def cluster(address: str, wanted: str, paths: Sequence[str]) -> Iterator[Any]:
    """Connect, and make sure that every worker can do the jobs."""
    try:
        from distributed import Client
        from distributed.comm import CommClosedError
    except ImportError:
        message = tr(
            "A scheduler needs Dask in QGIS's Python: pip install “dask[distributed]”. "
            "Without one, threads are used."
        )
        raise InputError(message) from None
    try:
        client = Client(address, timeout=_CONNECT_SECONDS, set_as_default=False)
    except (OSError, ValueError) as error:
        message = tr(
            "No Dask scheduler answers at “{address}” ({cause}). Start one, or clear "
            "SCHEDULER to use threads."
        )
        raise InputError(message.format(address=address, cause=error)) from error
    try:
        with client:
            _check_workers(client, address, wanted, paths)
            yield client
    except (_SchedulerLost, CommClosedError) as error:
        message = tr(
            "The connection to the Dask scheduler at “{address}” was lost. Finished species are "
            "kept. Start the scheduler, and run the batch again to go on."
        )
        raise InputError(message.format(address=address)) from error


def _check_workers(client: Any, address: str, wanted: str, paths: Sequence[str]) -> None:
    if not _has_workers(client):
        raise InputError(tr("The scheduler at “{address}” has no workers.").format(address=address))
    check = partial(_in_language, partial(worker_problem, wanted, paths), installed_texts())
    for worker, answer in client.run(check, on_error="return").items():
        if isinstance(answer, Exception):
            message = tr("It cannot load Nichecast {version} ({cause}).")
            answer = message.format(version=wanted, cause=answer)
        if answer:
            raise InputError(f"{worker}: {answer}")


def _has_workers(client: Any) -> bool:
    if client.status != "running":
        raise _SchedulerLost
    try:
        return bool(client.nthreads())
    except Exception as error:  # Its kind depends on how far Dask has got in closing down.
        raise _SchedulerLost from error


def on_cluster(
    client: Any, jobs: Sequence[Job], progress: Progress
) -> Generator[SpeciesRow, None, None]:
    """The scheduler gives a dead worker's jobs to the others."""
    # As a task's result the texts travel once, and reach workers that join later too.
    texts = client.submit(partial(dict, installed_texts()), pure=False) if installed_texts() else {}
    # So do the searched cells, which all the jobs share.
    searched = jobs[0].settings.sampling.searched if jobs else None
    shared = client.submit(partial(copy, searched), pure=False) if searched else None
    # Dask would rebuild a bare dataclass field by field, so each job goes inside its function.
    waiting = {
        client.submit(partial(_on_worker, job.with_searched(None)), shared, texts, pure=False): job
        for job in jobs
    }
    last_worker_seen = time.monotonic()
    while waiting:
        progress.check()
        for future in [future for future in waiting if future.done()]:
            name = waiting.pop(future).name
            if future.cancelled():  # Dask does that to all jobs when it loses the scheduler.
                raise _SchedulerLost
            try:
                yield future.result()
            except Unwritable:
                raise
            except Exception as error:
                _has_workers(client)  # A lost scheduler is no fault of this species.
                yield SpeciesRow(name, FAILED, reason=repr(error))
        if waiting and _has_workers(client):
            last_worker_seen = time.monotonic()
        if waiting and time.monotonic() - last_worker_seen > _WORKERLESS_SECONDS:
            raise InputError(tr("The cluster has no workers left. Run the batch again to go on."))
        time.sleep(0.1)


def _on_worker(job: Job, searched: Optional[SearchedCells], texts: Mapping[str, str]) -> Any:
    return _in_language(partial(run_job, job.with_searched(searched)), texts)


def _in_language(work: Callable[[], Any], texts: Mapping[str, str]) -> Any:
    """Run on a worker, in the user's language. Its last job may have been in another."""
    install_translator(texts)
    return work()
