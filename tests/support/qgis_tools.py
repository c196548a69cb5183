"""Running algorithms, and making and reading layers, as a script would."""

from jobs import as_text as as_text
from jobs import run
from qgis.core import QgsFeature, QgsGeometry, QgsProcessingFeedback, QgsVectorLayer
from qgis.PyQt.QtCore import QVariant


class Log(QgsProcessingFeedback):
    def __init__(self):
        super().__init__()
        self.text = ""

    def pushInfo(self, line):
        self.text += line + "\n"

    pushWarning = pushInfo


def run_algorithm(name, log=None, **parameters):
    return run(name, log or Log(), **parameters)


def memory_layer(kind, epsg, shapes, name="layer", **columns):
    types = {str: "string", int: "integer"}
    fields = "".join(
        f"&field={key}:{types.get(type(cells[0]), 'double')}" for key, cells in columns.items()
    )
    layer = QgsVectorLayer(f"{kind}?crs=EPSG:{epsg}{fields}", name, "memory")
    features = []
    for row, text in enumerate(shapes):
        feature = QgsFeature(layer.fields())
        feature.setAttributes([cells[row] for cells in columns.values()])
        feature.setGeometry(QgsGeometry.fromWkt(text))
        features.append(feature)
    assert layer.dataProvider().addFeatures(features)[0]
    return layer


def point_layer(x, y, epsg, name="points", **columns):
    return memory_layer("Point", epsg, [f"POINT ({a} {b})" for a, b in zip(x, y)], name, **columns)


def columns_in(layer):
    """Return a layer's columns as lists, with None for a blank."""
    layer = layer if isinstance(layer, QgsVectorLayer) else QgsVectorLayer(str(layer))
    rows = [feature.attributes() for feature in layer.getFeatures()]
    return {
        name: [None if isinstance(row[place], QVariant) else row[place] for row in rows]
        for place, name in enumerate(layer.fields().names())
    }
