from pathlib import Path

import pytest

from nichecast.core.messages import InputError
from nichecast.workflows.staging import Staging


def contents(folder):
    return {file.name: file.read_text() for file in folder.iterdir()}


def write(folder, *names, inputs=()):
    with Staging(inputs) as staging:
        for name in names:
            staging.path(folder / name).write_text("new")


def test_a_new_map_takes_the_old_ones_overviews_and_statistics_with_it(tmp_path):
    for name in ("map.tif", "map.tif.ovr", "map.tif.aux.xml", "other.tif"):
        (tmp_path / name).write_text("old")
    write(tmp_path, "map.tif")
    assert contents(tmp_path) == {"map.tif": "new", "other.tif": "old"}


def test_if_one_file_is_locked_no_file_changes(tmp_path, monkeypatch):
    for name in "ab":
        (tmp_path / name).write_text("old")
    move = Path.replace

    def move_unless_locked(source, target):
        if source == tmp_path / "b":
            raise PermissionError(13, "In use")
        return move(source, target)

    monkeypatch.setattr(Path, "replace", move_unless_locked)
    with pytest.raises(InputError, match=r"cannot be written \(In use\)"):
        write(tmp_path, "a", "b")
    assert contents(tmp_path) == {"a": "old", "b": "old"}


def test_no_output_replaces_an_input_or_another_output(tmp_path):
    (tmp_path / "a").write_text("old")
    with pytest.raises(InputError, match="overwrite an input"):
        write(tmp_path, "a", inputs=[tmp_path / "a"])
    with pytest.raises(InputError, match="both named"):
        write(tmp_path, "b", "b")
    assert contents(tmp_path) == {"a": "old"}
