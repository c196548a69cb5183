"""Run inside the QGIS desktop by test_desktop.py: open each dialog, then press Run."""

import json
import os
import traceback
from pathlib import Path

import processing
import qgis.utils
from qgis.core import QgsApplication, QgsProject, QgsRasterLayer
from qgis.PyQt.QtCore import QTimer
from qgis.PyQt.QtWidgets import QAction

found = {}


def finish():
    Path("found.json").write_text(json.dumps(found))
    os._exit(0)


def start():
    qgis.utils.loadPlugin("nichecast")
    qgis.utils.startPlugin("nichecast")
    found["button"] = (
        qgis.utils.iface.mainWindow().findChild(QAction, "nichecastModelSpecies").text()
    )
    for algorithm in QgsApplication.processingRegistry().providerById("nichecast").algorithms():
        wrappers = processing.createAlgorithmDialog(algorithm.id()).mainWidget().wrappers
        found[algorithm.name()] = [
            p.name() for p in algorithm.parameterDefinitions() if p.name() not in wrappers
        ]
    inputs = json.loads(Path("inputs.json").read_text())
    for name in ("PREDICTORS", "CATEGORICAL"):
        layers = [QgsRasterLayer(path, Path(path).stem) for path in inputs[name]]
        inputs[name] = [QgsProject.instance().addMapLayer(layer).id() for layer in layers]
    start.dialog = processing.createAlgorithmDialog("nichecast:modelspecies", inputs)
    start.dialog.algorithmFinished.connect(lambda *_: QTimer.singleShot(200, look))
    start.dialog.show()
    start.dialog.runButton().click()


def look():
    layers = QgsProject.instance().mapLayers().values()
    found["layers"] = {layer.name(): layer.renderer().type() for layer in layers}
    found["results"] = {key: str(value) for key, value in start.dialog.results().items()}
    finish()


def guarded():
    try:
        start()
    except Exception:
        found["error"] = traceback.format_exc()
        finish()


QTimer.singleShot(0, guarded)
