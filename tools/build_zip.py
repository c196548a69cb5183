"""Build the ZIP that QGIS installs.

The QGIS plugin repository takes it only with a public repository and a real email address.
"""

from __future__ import annotations

import argparse
import os
import re
import stat
import sys
import zipfile
from configparser import ConfigParser
from pathlib import Path

ROOT = Path(__file__).resolve().parents[1]
_PACKAGES = ("plugin", "algorithms", "api", "workflows", "reports", "geodata", "core")
_SHIPPED = (
    *("__init__.py", "metadata.txt", "LICENSE", "README.md", "CHANGELOG.md", "docs/*.*"),
    *("icons/*.svg", "i18n/*.ts", "models/*.model3", "reports/parts/templates/*"),
    "workflows/fetch/sources.json",
    *(f"{package}/**/*.py" for package in _PACKAGES),
)
# With no @ before the path, a clone URL cannot publish its password.
_URL = re.compile(r"https?://[^\s/@]+(/\S*)?")
_EMAIL = re.compile(r"[^\s@]+@[^\s@]+\.[^\s@]+")


def build_zip(folder: Path, repository: str = "", email: str = "", tracker: str = "") -> Path:
    """The addresses replace the placeholders in the ZIP's metadata.txt, not in the checkout's."""
    text = (ROOT / "metadata.txt").read_text("utf-8")
    for key, value in _addresses(repository, email, tracker).items():
        # QGIS reads the file with interpolation.
        line = f"{key}={value.replace('%', '%%')}"
        text = "\n".join(line if old.startswith(f"{key}=") else old for old in text.split("\n"))
    metadata = ConfigParser()
    metadata.read_string(text)
    folder.mkdir(parents=True, exist_ok=True)
    path = folder / f"nichecast-{metadata['general']['version']}.zip"
    with zipfile.ZipFile(path, "w") as archive:
        for file in _shipped_files():
            name = file.relative_to(ROOT).as_posix()
            entry = zipfile.ZipInfo.from_file(file, f"nichecast/{name}", strict_timestamps=False)
            entry.external_attr = (stat.S_IFREG | 0o644) << 16  # Some disks mark all as programs.
            content = text.encode() if name == "metadata.txt" else file.read_bytes()
            archive.writestr(entry, content, zipfile.ZIP_DEFLATED)
    return path


def _shipped_files() -> list[Path]:
    found = (file for pattern in _SHIPPED for file in ROOT.glob(pattern))
    return sorted(file for file in found if not file.name.startswith("."))


def _addresses(repository: str, email: str, tracker: str) -> dict[str, str]:
    if not all(_URL.fullmatch(url) for url in (repository, tracker) if url):
        raise ValueError("give a web address that starts with https:// and has no user name")
    if email and not _EMAIL.fullmatch(email):
        raise ValueError(f"“{email}” is not an email address")
    home = repository.rstrip("/").removesuffix(".git")
    tracker = tracker or (home and f"{home}/issues")
    given = {"homepage": home, "repository": home, "tracker": tracker, "email": email}
    return {key: value for key, value in given.items() if value}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    for name, meaning in (
        ("repository", "the web address of the source, which is also the homepage"),
        ("email", "the maintainers' address"),
        ("tracker", "the issue tracker, if it is not REPOSITORY/issues"),
    ):
        variable = f"NICHECAST_{name.upper()}"
        parser.add_argument(
            f"--{name}", default=os.environ.get(variable, ""), help=f"{meaning} (or set {variable})"
        )
    parser.add_argument("--folder", type=Path, default=ROOT / "dist", help="where to write the ZIP")
    options = parser.parse_args()
    try:
        print(build_zip(options.folder, options.repository, options.email, options.tracker))
    except ValueError as error:
        parser.error(str(error))
    if not (options.repository and options.email):
        print(
            "This ZIP is for local install only. For the QGIS plugin repository, set "
            "NICHECAST_REPOSITORY and NICHECAST_EMAIL, and build it again.",
            file=sys.stderr,
        )


if __name__ == "__main__":
    main()
