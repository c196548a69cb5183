"""Datum transformations that are far from the default, and need no grid file."""

import re
from contextlib import contextmanager

import numpy as np
from qgis.core import (
    QgsCoordinateReferenceSystem,
    QgsCoordinateTransform,
    QgsCoordinateTransformContext,
    QgsDatumTransform,
    QgsProject,
)

from nichecast.tests.support.qgis_tools import point_layer

OLD, LAND = "EPSG:3333", "EPSG:32633"


def shifted_operation(source, target, metres=400):
    """Return an operation that QGIS offers, with another shift along the Earth's y axis."""
    offered = QgsDatumTransform.operations(*map(QgsCoordinateReferenceSystem, (source, target)))
    operation = next(o.proj for o in offered if "helmert" in o.proj and "grids" not in o.proj)
    return re.sub(r"\+y=\S+", f"+y={metres}", operation, count=1)


def context_with(source, target, operation=None, allows_fallback=True):
    context = QgsCoordinateTransformContext()
    systems = map(QgsCoordinateReferenceSystem, (source, target))
    operation = operation or shifted_operation(source, target)
    assert context.addCoordinateOperation(*systems, operation, allows_fallback)
    return context


def moved_by_qgis(x, y, source, target, context):
    """Return the points as an array of shape (2, points)."""
    systems = map(QgsCoordinateReferenceSystem, (source, target))
    converter = QgsCoordinateTransform(*systems, context)
    points = [converter.transform(float(east), float(north)) for east, north in zip(x, y)]
    return np.array([[point.x(), point.y()] for point in points]).T


def far_choice():
    """It differs from the default by more than a cell of the generated landscape."""
    return context_with(OLD, LAND, shifted_operation(OLD, LAND, metres=2500))


@contextmanager
def project_choosing():
    before = QgsProject.instance().transformContext()
    QgsProject.instance().setTransformContext(far_choice())
    try:
        yield
    finally:
        QgsProject.instance().setTransformContext(before)


def records_in_old_datum(land):
    """Return a layer that only `far_choice` brings back to the landscape's records."""
    x, y = moved_by_qgis(land.x, land.y, LAND, OLD, far_choice())
    return point_layer(x, y, 3333, species=["toad"] * len(x))
