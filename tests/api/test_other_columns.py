"""Columns that look as if they were about the species or its absence, and real outposts."""

import numpy as np
import pytest

import nichecast

pytestmark = pytest.mark.filterwarnings("ignore::nichecast.InputWarning")


def read(**columns):
    lon, lat = np.random.default_rng(0).normal([[-60], [-5]], 1, (2, 40))
    return nichecast.read_records(
        {"lon": lon, "lat": lat, **{k: v * 20 for k, v in columns.items()}}
    )


@pytest.mark.parametrize(
    "columns",
    [
        {"seen": ["yes", "no"], "heard": ["no", "yes"]},
        {"Recorded": ["Y", "N"]},
        {"flowers": ["present", "absent"], "fruits": ["absent", "present"]},
        {"ecosistema": ["Selva baja", "Sabana arbolada"]},
        {"tree": ["Cecropia peltata", "Ficus insipida"]},
        {"genero": ["macho", "hembra"], "especie": ["Jaguar", "Jaguar"]},
    ],
)
def test_a_column_about_something_else_costs_no_record(columns):
    assert len(read(**columns)) == 40


@pytest.mark.parametrize("columns", [{"result": ["positive", "negative"]}, {"individuals": [2, 0]}])
def test_other_words_for_an_absence(columns):
    assert len(read(**columns)) == 20


@pytest.mark.parametrize(
    "columns",
    [
        {"Art": ["Rotmilan", "Schwarzmilan"]},
        {"Gen": ["Parus", "Dendrocopos"], "Species": ["major", "major"]},
        {"species": ["Columba livia", "Columba livia (Feral Pigeon)"]},
        {"species": ["Bombus lucorum", "Bombus lucorum and terrestris"]},
    ],
)
def test_two_species_are_not_pooled(columns):
    assert len(read(**columns).species) == 2


@pytest.mark.parametrize(("visits", "kept"), [(1, 60), (30, 300)])
def test_a_distant_group_stays_if_it_is_well_recorded(visits, kept):
    rng = np.random.default_rng(0)
    home, outpost = rng.normal([-3.7, 40.4], 0.1, (60, 2)), rng.normal([-5.5, 37.6], 0.05, (8, 2))
    lon, lat = np.vstack([home, outpost.repeat(visits, axis=0)]).T
    assert len(nichecast.read_records({"lon": lon, "lat": lat})) == kept
