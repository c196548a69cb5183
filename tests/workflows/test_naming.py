"""A species is one species however its name is stored, and its absences are its own."""

import hashlib
from dataclasses import replace

import pytest

from nichecast.core.messages import InputError
from nichecast.core.tables.table import Table
from nichecast.workflows.batch.planning import plan_batch
from nichecast.workflows.records.filters import RecordRules
from nichecast.workflows.sampling.build import build_samples
from nichecast.workflows.sampling.settings import SamplingSettings
from nichecast.workflows.species import SpeciesSettings

COMPOSED, DECOMPOSED = "Iso\u00ebtes alpina", "Isoe\u0308tes alpina"


def named(land, rows, **columns):
    return replace(land.records, table=Table("t", columns), x=land.x[rows], y=land.y[rows])


def test_accents_stored_in_two_ways_are_one_species_and_one_site(land):
    names = [COMPOSED, DECOMPOSED] * 30 + ["Rana"] * 60
    records = named(land, slice(120), species=names, site=[*names[:2], *map(str, range(118))])
    rules = RecordRules(species=DECOMPOSED, group_field="site")
    sampling = build_samples(records, land.sources, SamplingSettings(rules))
    assert (sampling.table.name, sampling.ledger.used.sum(), sampling.size) == (COMPOSED, 60, 59)


@pytest.mark.parametrize(
    ("spellings", "kept"), [([DECOMPOSED] * 2, DECOMPOSED), ([DECOMPOSED, COMPOSED], COMPOSED)]
)
def test_a_batch_folder_follows_the_layers_own_spelling(land, tmp_path, spellings, kept):
    records = named(land, slice(120), species=spellings * 60)
    (job,) = plan_batch(records, land.sources, tmp_path, SpeciesSettings())
    assert len(job.records) == 120
    assert job.folder.name == f"Isoetes_alpina-{hashlib.sha256(kept.encode()).hexdigest()[:8]}"


def absences_used(land, records, **columns):
    settings = SamplingSettings(absences=named(land, slice(60, 120), **columns))
    return build_samples(records, land.sources, settings).sizes["absence"]


def test_absences_name_their_species_as_records_do(land):
    records = named(land, slice(60), species=[COMPOSED] * 60)
    names = [COMPOSED, DECOMPOSED, COMPOSED.replace(" ", "  "), "Rana"] * 15
    assert absences_used(land, records, species=names) == 45
    assert absences_used(land, records, species=[""] * 60, scientificName=names) == 45


def test_the_absences_of_one_other_species_are_not_borrowed(land):
    with pytest.raises(InputError, match=r"\(another species: 60\)\.$"):
        absences_used(land, named(land, slice(60), species=["Bufo"] * 60), species=["Rana"] * 60)
    assert absences_used(land, named(land, slice(60)), species=["Rana"] * 60) == 60
