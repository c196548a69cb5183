import json
import os
import shutil
import subprocess
from pathlib import Path

import pytest
from session import ROOT

from support.qgis_tools import as_text


@pytest.mark.skipif(not shutil.which("xvfb-run"), reason="xvfb is not installed")
def test_the_real_dialog_puts_a_styled_and_named_map_on_the_canvas(land, tmp_path):
    (tmp_path / "plugins").mkdir()
    (tmp_path / "plugins" / "nichecast").symlink_to(ROOT)
    (tmp_path / "inputs.json").write_text(
        json.dumps({key: as_text(value) for key, value in land.inputs.items()})
    )
    script = Path(__file__).with_name("desktop_script.py")
    subprocess.run(
        [
            "xvfb-run",
            "-a",
            "qgis",
            "--nologo",
            "--noversioncheck",
            "--profiles-path",
            tmp_path,
            "--code",
            script,
        ],
        env={
            **os.environ,
            "QT_QPA_PLATFORM": "xcb",
            "QGIS_PLUGINPATH": str(tmp_path / "plugins"),
            "TMPDIR": str(tmp_path),
        },
        cwd=tmp_path,
        capture_output=True,
        timeout=300,
    )
    found = json.loads((tmp_path / "found.json").read_text())
    assert "error" not in found, found["error"]
    assert found["button"] == "Model a species…"
    assert found["predict"] == found["speciesworkflow"] == []
    assert found["layers"]["toad: Suitability (cloglog)"] == "singlebandpseudocolor"
    assert "Test AUC" in Path(found["results"]["REPORT"]).read_text()
