import ast
import re
import shutil
from xml.etree import ElementTree

import pytest
import translations
from qgis.core import QgsProcessingException, QgsSettings
from session import ROOT

from nichecast import classFactory
from nichecast.core.messages import tr
from nichecast.plugin.translation import FOLDER, Translation
from nichecast.plugin.workflows import shipped_workflows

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
