"""Generated rasters of whole numbers, some of classes and some of measurements."""

from __future__ import annotations

from collections.abc import Iterator

import numpy as np
from scipy.ndimage import gaussian_filter
from scipy.spatial import cKDTree
from scipy.special import expit

SIDE = 200
_CORINE = [111, 112, 121, 122, 124, 131, 142, 211, 212, 221, 222, 231, 242, 243, 311, 312, 313]
_CORINE += [321, 322, 323, 324, 331, 332, 333, 411, 412, 511, 512]
LEGENDS = {
    "CORINE": _CORINE,
    "WorldCover": [10, 20, 30, 40, 50, 60, 70, 80, 90, 95, 100],
    "MODIS": list(range(1, 18)),
    "1 to 8": list(range(1, 9)),
    "1 to 5": list(range(1, 6)),
    "1 to 3": [1, 2, 3],
}


def field(rng: np.random.Generator, width: float, roughness: float = 0.0) -> np.ndarray:
    """Return a surface with a standard deviation of 1, whose hills are about `width` cells wide."""
    values = gaussian_filter(rng.normal(size=(SIDE, SIDE)), width)
    values = (values - values.mean()) / values.std() + roughness * rng.normal(size=values.shape)
    return values / values.std()


def land_cover(rng: np.random.Generator, codes: list[int], texture: str) -> np.ndarray:
    """Some classes are common and some rare. Their codes say nothing of where they lie."""
    shares = rng.dirichlet(np.full(len(codes), 1.5))
    if texture == "smooth":
        strengths = [field(rng, 8) + 0.5 * np.log(share) for share in shares]
        return np.array(codes)[np.argmax(strengths, axis=0)]
    if texture == "zoned":  # As along a mountain: classes that are close in the legend often meet.
        ranks = field(rng, 20).argsort(axis=None).argsort().reshape(SIDE, SIDE) / SIDE**2
        gaps = [abs(ranks * len(codes) - place - 0.5) for place in range(len(codes))]
        return np.array(codes)[np.argmax([field(rng, 3) - gap / 2 for gap in gaps], axis=0)]
    centres = rng.uniform(0, SIDE, (500, 2))
    patch = cKDTree(centres).query(np.indices((SIDE, SIDE)).reshape(2, -1).T)[1]
    values = rng.choice(codes, len(centres), p=shares)[patch].reshape(SIDE, SIDE)
    if texture == "speckled":
        is_speck = rng.uniform(size=values.shape) < rng.uniform(0.1, 0.5)
        values[is_speck] = rng.choice(codes, is_speck.sum(), p=shares)
    return values


def classes(rng: np.random.Generator) -> Iterator[tuple[str, np.ndarray]]:
    for name, codes in LEGENDS.items():
        for texture in ("patches", "speckled", "smooth", "zoned"):
            yield f"{name}, {texture}", land_cover(rng, codes, texture)


def measurements(rng: np.random.Generator) -> Iterator[tuple[str, np.ndarray]]:
    for texture, roughness in (("smooth", 0.0), ("rough", rng.uniform(0.2, 0.8))):
        surface = field(rng, rng.uniform(3, 15), roughness)
        slopes = np.gradient(surface)
        aspect = np.degrees(np.arctan2(*slopes)) % 360
        cover = 100 * expit(3 * surface)
        made = {
            "whole degrees": 12 + 4 * surface,
            "percent cover": cover,
            "percent cover in tens": 10 * np.rint(cover / 10),
            "percent cover, mostly 0": cover * (field(rng, 4) > 0.5),
            "counts": rng.poisson(np.exp(surface)),
            "sparse counts": rng.poisson(np.exp(surface - 2)),
            "elevation of a plain": 30 + 10 * surface,
            "elevation": 800 + 300 * surface,
            "aspect": aspect,
            "aspect in 8 directions": aspect // 45,
            "score of 1 to 5": np.clip(3 + 1.2 * surface, 1, 5),
            "score of 1 to 3": np.clip(2 + surface, 1, 3),
            "degrees of coarser cells": _coarser(12 + 4 * surface),
            "counts of coarser cells": _coarser(rng.poisson(np.exp(surface))),
            "percent cover of coarser cells": _coarser(cover),
        }
        for name, values in made.items():
            yield f"{name}, {texture}", np.rint(values)


def _coarser(values: np.ndarray) -> np.ndarray:
    return np.kron(values[::5, ::5], np.ones((5, 5)))
