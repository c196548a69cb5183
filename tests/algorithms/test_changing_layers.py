"""The user goes on working with a layer while a run uses it in the background."""

import pytest
from qgis.core import (
    QgsProcessingException,
    QgsProcessingFeatureSourceDefinition,
    QgsProject,
    QgsVectorFileWriter,
    QgsVectorLayer,
)

from support.landscape import UTM, write_csv
from support.qgis_tools import Log, columns_in, point_layer


class Meddler(Log):
    """Acts once, when the records have been read and the model is being fitted."""

    def __init__(self, act):
        super().__init__()
        self.act = act

    def setProgress(self, percent):
        if percent > 40 and self.act:
            self.act, act = None, self.act
            act()


@pytest.fixture(params=["gpkg", "shp", "memory"])
def layer(plugin, request, land, tmp_path):
    made = point_layer(land.x, land.y, UTM, number=list(range(len(land.x))))
    if request.param != "memory":
        made = saved(made, tmp_path / f"toads.{request.param}")
    yield QgsProject.instance().addMapLayer(made)
    QgsProject.instance().removeAllMapLayers()


def saved(layer, path):
    options = QgsVectorFileWriter.SaveVectorOptions()
    options.driverName = QgsVectorFileWriter.driverForExtension(path.suffix)
    QgsVectorFileWriter.writeAsVectorFormatV3(layer, str(path), layer.transformContext(), options)
    return QgsVectorLayer(str(path), path.stem)


@pytest.fixture
def carried(run, land, tmp_path):
    """Return the records' own numbers, as the ledger carries them."""

    def numbers(records, act):
        log = Meddler(act)
        outputs = {"OUTPUT": tmp_path / "map.tif", "LEDGER": tmp_path / "ledger.gpkg"}
        run("modelspecies", log, **{**land.inputs, "OCCURRENCES": records}, **outputs)
        assert log.act is None
        return [int(number) for number in columns_in(outputs["LEDGER"])["_number"]]

    return numbers


def test_a_new_filter_does_not_reach_the_ledger(carried, layer):
    layer.setSubsetString("number < 100")
    assert carried(layer.id(), lambda: layer.setSubsetString("number >= 50")) == list(range(100))


def test_nor_does_a_new_selection(carried, layer):
    layer.selectByExpression("number % 2 = 0")
    selection = QgsProcessingFeatureSourceDefinition(layer.id(), True)
    assert carried(selection, layer.invertSelection) == list(range(0, 120, 2))


def test_a_layer_can_be_removed(carried, layer):
    assert carried(layer, QgsProject.instance().removeAllMapLayers) == list(range(120))


def test_saved_edits_never_shift_the_rows(carried, layer):
    def delete_the_first():
        layer.startEditing()
        layer.deleteFeature(next(layer.getFeatures()).id())
        assert layer.commitChanges()

    if layer.providerType() == "memory":
        assert carried(layer.id(), delete_the_first) == list(range(120))
    else:
        with pytest.raises(QgsProcessingException, match="“toads” was changed while"):
            carried(layer.id(), delete_the_first)


def test_a_table_that_is_saved_again_is_noticed(carried, land, tmp_path):
    def save(step):
        columns = {"x": land.x[::step], "y": land.y[::step], "number": range(120)[::step]}
        return write_csv(tmp_path / "toads.csv", columns)

    with pytest.raises(QgsProcessingException, match="“toads” was changed while"):
        carried(save(1), lambda: save(-1))


def test_a_limit_and_a_filter_of_the_parameter_hold(carried, layer):
    layer.selectByExpression("number >= 10")
    narrowed = QgsProcessingFeatureSourceDefinition(layer.id(), True, featureLimit=40)
    wanted = range(10, 50)
    if hasattr(narrowed, "filterExpression"):
        narrowed.filterExpression = "number % 2 = 1"
        wanted = range(11, 90, 2)
    assert carried(narrowed, layer.removeSelection) == list(wanted)
