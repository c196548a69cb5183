"""Distances from QGIS, which measures them in another way than Nichecast does."""

import numpy as np


def geodesic_km(lon, lat, other_lon, other_lat):
    """Return the distance from each of some points to each of some others."""
    from qgis.core import QgsDistanceArea, QgsPointXY

    ruler = QgsDistanceArea()
    ruler.setEllipsoid("EPSG:7030")
    others = [QgsPointXY(x, y) for x, y in zip(other_lon, other_lat)]
    return (
        np.array(
            [[ruler.measureLine(QgsPointXY(x, y), p) for p in others] for x, y in zip(lon, lat)]
        )
        / 1000
    )
