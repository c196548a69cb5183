"""Build the ZIP, and check it as the QGIS plugin repository does, and for Qt6.

The repository's administrators choose among the rules of Bandit and detect-secrets.
All of those run here, so that another choice cannot block a release.
"""

from __future__ import annotations

import json
import subprocess
import sys
import tempfile
import zipfile
from pathlib import Path
from typing import Any

from build_zip import build_zip
from qt6_names import missing_names

_PROGRAMS = (".exe", ".dll", ".so", ".dylib", ".pyd", ".pyc", ".sh", ".bat", ".cmd")


def bandit(folder: Path) -> list[str]:
    report = _report(folder, "bandit", "-r", ".", "-f", "json", "--quiet", "--ignore-nosec")
    unread = [f"{error['filename']}: {error['reason']}" for error in report["errors"]]
    return unread + [
        f"{found['filename']}:{found['line_number']}: {found['test_id']} {found['test_name']}"
        for found in report["results"]
    ]


def secrets(folder: Path) -> list[str]:
    """It exits with 0 whatever it finds. Without --no-verify, it would try secrets online."""
    report = _report(folder, "detect_secrets", "scan", "--all-files", "--no-verify", ".")
    return [
        f"{file}:{found['line_number']}: {found['type']}"
        for file, findings in report["results"].items()
        for found in findings
    ]


def flake8(folder: Path) -> list[str]:
    """QGS4 is the rules for Qt6. The repository leaves out the rules of layout, E1 to E5."""
    options = "--isolated", "--disable-noqa", "--select=F,E101,E7,E9,W6,QGS4", "--ignore=E704"
    done = _run(folder, "flake8", *options, ".")
    return (done.stdout + done.stderr).splitlines() if done.returncode else []


def files(folder: Path) -> list[str]:
    return [
        f"{file.relative_to(folder)}: a program, or a hidden file"
        for file in sorted(folder.rglob("*"))
        if file.name.startswith(".") or file.suffix.lower() in _PROGRAMS
    ]


def _run(folder: Path, *command: str) -> subprocess.CompletedProcess[str]:
    return subprocess.run(
        [sys.executable, "-m", *command], cwd=folder, capture_output=True, text=True
    )


def _report(folder: Path, *command: str) -> Any:
    done = _run(folder, *command)
    if not done.stdout:
        sys.exit(f"{command[0]} gave no report.\n{done.stderr}")
    return json.loads(done.stdout)


def main() -> None:
    checks = {
        "Bandit": bandit,
        "detect-secrets": secrets,
        "flake8, with the rules for Qt6": flake8,
        "Kinds of file": files,
        "Names in PyQt6": missing_names,
    }
    count = 0
    with tempfile.TemporaryDirectory() as scratch:
        folder = Path(scratch, "unpacked")
        with zipfile.ZipFile(build_zip(Path(scratch))) as archive:
            archive.extractall(folder)
        for name, check in checks.items():
            findings = check(folder)
            print(f"{name}: {len(findings)} findings", *findings, sep="\n  ")
            count += len(findings)
    sys.exit(1 if count else 0)


if __name__ == "__main__":
    main()
