"""Datum transformations that are far from the default, and need no grid file."""

import re

import numpy as np
from qgis.core import (
    QgsCoordinateReferenceSystem,
    QgsCoordinateTransform,
    QgsCoordinateTransformContext,
    QgsDatumTransform,
)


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
