import zipfile

import pytest

from nichecast.workflows.records.gbif import Download


@pytest.mark.parametrize(
    ("name", "member"),
    [("0001.ZIP", "0001.csv"), ("0001.zip", "0001.CSV"), ("old.zip files/a.Zip", "Occurrence.TXT")],
)
@pytest.mark.parametrize("form", ["{path}", "/vsizip/{path}/{member}"])
def test_a_download_opens_however_its_suffixes_are_spelt(tmp_path, name, member, form):
    path = tmp_path / name
    path.parent.mkdir(exist_ok=True)
    with zipfile.ZipFile(path, "w") as archive:
        archive.writestr(member, "gbifID\tspecies\n1\tBufo bufo\n")
    download = Download.open(form.format(path=path, member=member))
    assert list(download.rows(None)) == [["1", "Bufo bufo"]]
