"""A batch's folder: its index, and the packages in it."""

from __future__ import annotations

from collections.abc import Collection, Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path

from ...core.messages import InputError, listing, tr
from ...geodata.files.locks import Lock
from ...geodata.files.scratch import PREFIX, clear_leftovers
from ...geodata.files.staging import Staging
from ...geodata.vectors.csv_files import write_csv
from ...reports.species.batch import FAILED, KEPT, WAITING, batch_report, batch_table
from ...reports.species.results import SpeciesRow
from ..package.files import MAP_FILE, read_summary, write_summary
from ..package.files import SUMMARY_FILE as PACKAGE_SUMMARY
from ..records.species_names import tidy_name
from .jobs import SPECIES_FOLDER, package_row

INDEX_FILE = "index.html"
TABLE_FILE = "species.csv"
SUMMARY_FILE = "batch.json"


def is_batch(folder: Path) -> bool:
    return bool(read_summary(folder, SUMMARY_FILE))


def packages_in(folder: Path) -> list[Path]:
    """Return the folder if it is a package, or else those that the batch's index lists."""
    if read_summary(folder):
        return [folder]
    index = read_summary(folder, SUMMARY_FILE) or {}
    if unfinished := index.get("unfinished"):
        message = tr(
            "The batch in “{folder}” has not finished {names}. Let it finish, or run it again."
        )
        raise InputError(message.format(folder=folder, names=listing(unfinished, 3)))
    listed = (folder / SPECIES_FOLDER / Path(name).name for name in index.get("folders", []))
    if found := list(filter(read_summary, listed)):
        return found
    message = tr(
        "“{folder}” holds no finished run. Give the folder of a batch, or the "
        "package of “Model a species”."
    )
    raise InputError(message.format(folder=folder))


def unmodelled_in(folder: Path) -> list[str]:
    return list((read_summary(folder, SUMMARY_FILE) or {}).get("unmodelled", []))


def kept_in(folder: Path) -> list[str]:
    """Return the species that the batch's last run did not have."""
    kept = (read_summary(folder, SUMMARY_FILE) or {}).get("kept", {})
    return [name for name, package in kept.items() if read_summary(folder / package)]


def own_paths(folder: Path) -> list[Path]:
    """Return the files and folders that a batch may replace."""
    return [folder / name for name in (INDEX_FILE, TABLE_FILE, SUMMARY_FILE, SPECIES_FOLDER)]


def other_rows(folder: Path, names: Collection[str]) -> list[SpeciesRow]:
    """Return the rows of the species that earlier runs had, apart from these."""
    index = read_summary(folder, SUMMARY_FILE) or {}
    rows = {}
    summaries = folder.glob(f"{SPECIES_FOLDER}/[!.]*/{PACKAGE_SUMMARY}")
    # Of two folders for one species, such as a copy, the newer counts.
    for file in sorted(summaries, key=lambda file: (file.stat().st_mtime, -len(str(file)))):
        if (summary := read_summary(file.parent)) and file.with_name(MAP_FILE).is_file():
            name = summary["species"]
            rows[tidy_name(name)] = package_row(name, KEPT, file.parent, summary)
    for name in index.get("unmodelled", ()):
        reason = index.get("reasons", {}).get(name, "")
        rows[tidy_name(name)] = SpeciesRow(name, FAILED, reason=reason)
    own = set(map(tidy_name, names))
    others = [row for name, row in rows.items() if name not in own]
    # If the others are only failed names, they were probably misspellings. Forget them.
    return others if any(row.folder for row in others) else []


def write_index(folder: Path, rows: Sequence[SpeciesRow], with_pages: bool = True) -> None:
    failed = {row.species: row.reason for row in rows if row.status == FAILED}
    entries = {
        "folders": [row.folder for row in rows if row.folder],
        "unmodelled": list(failed),
        "reasons": failed,
        "kept": {row.species: row.folder for row in rows if row.status == KEPT},
        "unfinished": [row.species for row in rows if row.status == WAITING],
    }
    with Staging() as staging:
        summary = staging.path(folder / SUMMARY_FILE)
        write_summary(summary.parent, entries, summary.name)
        if with_pages:
            write_csv(batch_table(rows), staging.path(folder / TABLE_FILE))
            staging.path(folder / INDEX_FILE).write_text(batch_report(rows, folder, ""), "utf-8")


def has_pages(folder: Path) -> bool:
    return (folder / TABLE_FILE).exists() or (folder / INDEX_FILE).exists()


@contextmanager
def locked(folder: Path) -> Iterator[None]:
    """Keep other batches out, and clear what a killed run or worker had half written."""
    folder.mkdir(parents=True, exist_ok=True)
    if (lock := Lock.take(folder / f"{PREFIX}batch")) is None:
        message = tr(
            "Another batch is running in “{folder}”. Wait until it ends, or choose another folder."
        )
        raise InputError(message.format(folder=folder))
    try:
        clear_leftovers(folder, is_sole_user=True)
        clear_leftovers(folder / SPECIES_FOLDER, is_sole_user=True)
        yield
    finally:
        clear_leftovers(folder / SPECIES_FOLDER, is_sole_user=True)
        lock.remove()
