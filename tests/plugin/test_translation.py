import ast
import re
import shutil
from pathlib import Path
from xml.etree import ElementTree

import numpy as np
import pytest
import translations
from qgis.core import (
    QgsApplication,
    QgsCoordinateReferenceSystem,
    QgsProcessingException,
    QgsSettings,
)
from session import ROOT

from nichecast import classFactory
from nichecast.core.messages import listing, tr
from nichecast.core.stats.folds import default_folds, fold_title, folds_of, with_folds
from nichecast.geodata.source import raster_sources
from nichecast.plugin.translation import FOLDER, Translation
from nichecast.plugin.workflows import shipped_workflows
from nichecast.reports.parts import wording
from nichecast.workflows.sampling.build import build_samples
from nichecast.workflows.sampling.settings import SamplingSettings
from support.landscape import box, read_csv, write_raster
from support.qgis_tools import memory_layer

SPANISH = FOLDER / "nichecast_es.ts"


def entries(path=SPANISH):
    return translations.translations_in(ElementTree.parse(path).getroot())


@pytest.fixture
def speak(plugin):
    """Load the plugin as QGIS does, after the user has chosen a language in its options."""
    settings, loaded = QgsSettings(), []
    before = {key: settings.value(key) for key in ("locale/overrideFlag", "locale/userLocale")}

    def choose(locale):
        settings.setValue("locale/overrideFlag", True)
        settings.setValue("locale/userLocale", locale)
        loaded.append(classFactory(None))

    yield choose
    for copy in loaded:
        copy.unload()
    for key, value in before.items():
        settings.remove(key) if value is None else settings.setValue(key, value)


@pytest.mark.parametrize(
    ("locale", "label"),
    [("es", "Modelar una especie"), ("es_MX", "Modelar una especie"), ("et", "Model a species")],
)
def test_the_plugin_speaks_the_language_of_qgis(speak, locale, label):
    speak(locale)
    assert tr("Model a species") == label


def test_a_language_on_the_command_line_overrules_the_options(speak):
    QgsApplication.setTranslation("es")  # As `qgis --lang es` does.
    try:
        speak("en_US")
        assert tr("Model a species") == "Modelar una especie"
    finally:
        QgsApplication.setTranslation("")


@pytest.mark.parametrize(
    ("locale", "mark", "names"), [("en", ",", "“a,b”, “1,000”"), ("es", "\u202f", "«a,b», «1,000»")]
)
def test_a_language_chooses_its_thousands_separator_and_quotes(speak, locale, mark, names):
    speak(locale)
    assert (wording.amount(1260.0), wording.amount(1.26)) == (f"1{mark}260", "1.26")
    assert wording.figure(1234567.25, "{:,.2f}") == f"1{mark}234{mark}567.25"
    assert listing(["a,b", "1,000"]) == names
    message = tr(
        "In {count:,} rows, “{name}” has a class that the model never saw. It has no effect."
    ).format(count=np.int64(12345), name="1,000")
    assert re.findall(rf"\d+[,{mark}]\d+", message) == [f"12{mark}345", "1,000"]
    assert type(message) is type(tr("Report")) is str


def test_folds_and_their_order_are_the_same_in_every_language(speak, land):
    samples = build_samples(land.records, land.sources).samples()

    def read_back():
        folds = folds_of(with_folds(samples, default_folds(samples, 0)), 0)
        return folds.labels, np.array(folds.held).tolist()

    english = read_back()
    speak("es")
    assert read_back() == english
    assert english[0] == ["North-east", "North-west", "South-east", "South-west"]
    assert [fold_title(label) for label in ("North-east", "7")] == ["Noreste", "7"]


def test_the_log_names_roles_in_spanish(speak, land):
    speak("es")
    sampling = build_samples(land.records, land.sources, SamplingSettings(background_size=1200))
    assert sampling.log_lines()[0].endswith("registro: 120; fondo: 1\u202f200.")


def test_a_count_of_species_is_named_in_the_plural(speak, run, tmp_path):
    speak("es")
    path, output = write_raster(tmp_path / "a.tif", np.eye(4)), tmp_path / "richness.tif"
    run("richness", INPUT=[path], METHOD="count", VALUE=0.5, OUTPUT=output)
    assert raster_sources(output)[0].name == "Número de especies"


def test_the_present_keeps_one_key_that_no_scenario_shares(speak, run, land, tmp_path):
    speak("es")
    scenario = tmp_path / "scenarios" / "present"
    scenario.mkdir(parents=True)
    for path in land.paths.values():
        shutil.copy(path, scenario)
    zones = memory_layer("Polygon", 32633, [box(*land.sources[0].grid.bounds)])
    zones.setCrs(QgsCoordinateReferenceSystem.fromWkt(land.sources[0].grid.crs))
    folder = tmp_path / "package"
    files = {"OUTPUT": tmp_path / "map.tif", "PACKAGE": folder}
    result = run("modelspecies", **land.inputs, SCENARIOS=scenario.parent, ZONES=zones, **files)
    rows = read_csv(Path(result["PACKAGE"], "zones.csv"))
    areas = {
        name: sum(float(row["area_km2"]) for row in rows if row["map"] == name)
        for name in {row["map"] for row in rows}
    }
    assert areas.keys() == {"present", "scenarios/present"}
    assert areas["present"] == pytest.approx(areas["scenarios/present"])


def test_the_spanish_is_complete_and_has_nothing_obsolete():
    texts, spanish = translations.source_texts(), entries()
    assert len(texts) > 1500
    assert [text for text in texts if not spanish.get(text)] == [], "run `make translations`"
    assert [text for text in spanish if text not in texts] == [], "run `make translations`"


@pytest.mark.parametrize("path", sorted(FOLDER.glob("*.ts")), ids=lambda path: path.name)
def test_translations_keep_what_programs_and_scripts_read(path):
    def fixed(text):
        names = sorted(re.findall(r"\b[A-Z][A-Z_]{3,}\b|\(\*[.\w]*\)|;;", text))
        return translations.placeholders(text), names

    assert [own for text, own in entries(path).items() if own and fixed(own) != fixed(text)] == []


def test_a_quoted_label_is_quoted_as_it_is_translated():
    spanish = entries()
    assert [
        (label, own)
        for text, own in spanish.items()
        for label in re.findall("“([A-Z0-9][^”]*)”", text)
        if own and spanish.get(label) and f"«{spanish[label]}»" not in own
    ] == []


def test_tr_is_given_literals_and_never_runs_at_import():
    """At import, no translator is installed yet."""
    faults = []
    for file in translations.source_files():
        tree = ast.parse(file.read_text("utf-8"))
        deferred = {
            call
            for node in ast.walk(tree)
            if isinstance(node, (ast.FunctionDef, ast.Lambda))
            for part in (node.body if isinstance(node.body, list) else [node.body])
            for call in translations.tr_calls(part)
        }
        faults += [
            f"{file.relative_to(ROOT)}:{call.lineno}"
            for call in translations.tr_calls(tree)
            if call not in deferred or [type(arg) for arg in call.args] != [ast.Constant]
        ]
    assert faults == []


def test_the_main_job_writes_a_spanish_report(speak, run, land, tmp_path):
    speak("es")
    run("modelspecies", **land.inputs, OUTPUT=tmp_path / "map.tif", REPORT=tmp_path / "r.html")
    page = (tmp_path / "r.html").read_text("utf-8")
    assert '<html lang="es">' in page
    assert "<h2>Conclusión</h2>" in page
    assert "AUC de prueba" in page
    assert not re.search(r" (the|and|of|with) ", page.partition("<body>")[2])


def test_a_lower_layer_refuses_in_spanish(speak, run, tmp_path):
    speak("es")
    (tmp_path / "model.json").write_text("{}")
    with pytest.raises(QgsProcessingException, match=r"El archivo de modelo «.*» está dañado"):
        run("exportmaxent", MODEL=tmp_path / "model.json", LAMBDAS=tmp_path / "m.lambdas")


def workflow_ids_and_texts():
    ids, texts = [], []
    for workflow in shipped_workflows():
        items = [*workflow.parameterDefinitions(), *workflow.outputDefinitions()]
        steps = workflow.childAlgorithms()
        ids += [workflow.name(), workflow.groupId(), *steps, *(item.name() for item in items)]
        texts += [workflow.displayName(), *workflow.helpContent().values()]
        texts += [item.description() for item in (*items, *steps.values())]
        texts += [parameter.help() for parameter in workflow.parameterDefinitions()]
    return ids, texts


def test_workflows_change_their_texts_and_keep_their_ids(speak):
    ids, english = workflow_ids_and_texts()
    speak("es")
    spanish = entries()
    assert workflow_ids_and_texts() == (ids, [text and spanish[text] for text in english])


def test_a_spanish_workflow_returns_the_same_keys(speak, run, land, tmp_path):
    speak("es")
    files = {
        "predict:OUTPUT": tmp_path / "map.tif",
        "fitmaxent:MODEL": tmp_path / "model.json",
        "responsecurves:CURVES": tmp_path / "curves.png",
    }
    result = run("speciesworkflow", **land.inputs, **files)
    assert {key: result[key] for key in files} == {key: str(file) for key, file in files.items()}


def test_updating_keeps_the_mark_and_merges_only_sound_translations(tmp_path):
    path = tmp_path / SPANISH.name
    shutil.copy(SPANISH, path)
    path.write_text(path.read_text("utf-8").replace(">row {number}<", ">gone<"), "utf-8")
    assert "row {number}" in translations.update(path, {})
    assert "gone" not in entries(path)
    with pytest.raises(ValueError, match="placeholders"):
        translations.update(path, {"row {number}": "fila {número}"})
    assert "row {number}" not in translations.update(path, {"row {number}": "fila {number}"})
    assert ElementTree.parse(path).findtext("extra-provenance").startswith("Model-made")


def test_a_region_overrules_its_language_and_unusable_entries_are_skipped(qgis_app, tmp_path):
    shutil.copy(SPANISH, tmp_path)
    (tmp_path / "nichecast_es_MX.ts").write_text(
        "<TS><context><message><source>Report</source><translation>Reporte</translation></message>"
        '<message><source>Map</source><translation type="unfinished">?</translation></message>'
        "</context></TS>"
    )
    (tmp_path / "nichecast_es_AR.ts").write_text("<TS><context>")
    for locale, expected in (("es_MX", ("Reporte", "Mapa")), ("es_AR", ("Informe", "Mapa"))):
        translation = Translation(locale, tmp_path)
        try:
            assert (tr("Report"), tr("Map")) == expected
        finally:
            translation.remove()
