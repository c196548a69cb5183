"""Build the ZIP that QGIS installs."""

from __future__ import annotations

import zipfile
from configparser import ConfigParser
from pathlib import Path

ROOT = Path(__file__).resolve().parents[1]
_PACKAGES = ("plugin", "algorithms", "workflows", "reports", "geodata", "core")
_SHIPPED = (
    *("__init__.py", "metadata.txt", "LICENSE", "README.md", "CHANGELOG.md", "docs/*.*"),
    *("icons/*.svg", "i18n/*.qm", "models/*.model3", "reports/templates/*.html"),
    *(f"{package}/**/*.py" for package in _PACKAGES),
)


def build_zip(folder: Path) -> Path:
    metadata = ConfigParser(interpolation=None)
    metadata.read(ROOT / "metadata.txt", "utf-8")
    folder.mkdir(parents=True, exist_ok=True)
    path = folder / f"nichecast-{metadata['general']['version']}.zip"
    with zipfile.ZipFile(path, "w", zipfile.ZIP_DEFLATED) as archive:
        for file in sorted(file for pattern in _SHIPPED for file in ROOT.glob(pattern)):
            archive.write(file, Path("nichecast") / file.relative_to(ROOT))
    return path


if __name__ == "__main__":
    print(build_zip(ROOT / "dist"))
