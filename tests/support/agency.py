"""Several species and two scenarios on the generated landscape, and ways to compare folders."""

import numpy as np

from nichecast.tests.support.landscape import write_csv, write_raster


def write_species(path, land, sizes, changed=()):
    """Each species has its own seed, so a change to one moves no other's records."""
    names, places = [], []
    for seed, (name, size) in enumerate(sizes.items()):
        random = np.random.default_rng(seed + 100 * (name in changed))
        cells = random.choice(land.truth.size, size, False, land.truth.ravel())
        names += [name] * size
        places.append(land.centres(*np.divmod(cells, 80)) + random.uniform(-400, 400, (2, size)))
    x, y = np.hstack(places).round(2)
    return write_csv(path, {"species": names, "x": x, "y": y, "locality": ["Owl Rock"] * len(x)})


def write_scenarios(folder, land):
    for name, change in (("cooler", -2), ("warmer", 2)):
        for layer, added in (("heat", change), ("rain", 0)):
            values = np.where(land.valid, land.layers[layer] + added, -9999).astype("f4")
            write_raster(folder / name / f"{layer}.tif", values, nodata=-9999)
    return folder


def contents(folder):
    files = (path for path in folder.rglob("*") if path.is_file())
    return {path.relative_to(folder).as_posix(): path.read_bytes() for path in files}
