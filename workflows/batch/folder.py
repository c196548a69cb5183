"""A batch's folder: its index, and the packages in it."""

from __future__ import annotations

import shutil
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path

from ...core.messages import InputError, tr
from ...reports.batch import batch_report, batch_table
from ...reports.results import SpeciesRow
from ..csvfile import write_csv
from ..package.files import read_summary, write_summary
from ..staging import PREFIX, Staging
from .jobs import SPECIES_FOLDER

INDEX_FILE, TABLE_FILE, SUMMARY_FILE = "index.html", "species.csv", "batch.json"


def is_batch(folder: Path) -> bool:
    return bool(read_summary(folder, SUMMARY_FILE))


def packages_in(folder: Path) -> list[Path]:
    """Return the folder if it is a package, or else those of the batch's last run."""
    if read_summary(folder):
        return [folder]
    listed = (read_summary(folder, SUMMARY_FILE) or {}).get("folders", [])
    if found := [
        path
        for path in (folder / SPECIES_FOLDER / Path(name).name for name in listed)
        if read_summary(path)
    ]:
        return found
    message = tr(
        "“{folder}” holds no finished run. Give the folder of a batch, or the "
        "package of “Model a species”."
    )
    raise InputError(message.format(folder=folder))


def unmodelled_in(folder: Path) -> list[str]:
    return list((read_summary(folder, SUMMARY_FILE) or {}).get("unmodelled", []))


def own_paths(folder: Path) -> list[Path]:
    """Return the files and folders that a batch may replace."""
    return [folder / name for name in (INDEX_FILE, TABLE_FILE, SUMMARY_FILE, SPECIES_FOLDER)]


def write_index(folder: Path, rows: Sequence[SpeciesRow]) -> None:
    with Staging() as staging:
        summary = staging.path(folder / SUMMARY_FILE)
        write_summary(
            summary.parent,
            {
                "folders": [row.folder for row in rows if row.folder],
                "unmodelled": [row.species for row in rows if not row.folder],
            },
            summary.name,
        )
        if rows:
            write_csv(batch_table(rows), staging.path(folder / TABLE_FILE))
            staging.path(folder / INDEX_FILE).write_text(batch_report(rows, folder, ""), "utf-8")


@contextmanager
def without_leftovers(folder: Path) -> Iterator[None]:
    """Clear what a killed run, or a killed worker, had half written."""

    def clear() -> None:
        for path in (*folder.glob(f"{PREFIX}*"), *folder.glob(f"{SPECIES_FOLDER}/{PREFIX}*")):
            if not (path / "new").is_dir() or path.parent != folder:  # That one is the caller's.
                shutil.rmtree(path, ignore_errors=True)

    clear()
    try:
        yield
    finally:
        clear()
