"""Every link of the README and the manual leads to a file, and to a heading in it."""

import re
from collections import Counter

import pytest
from session import ROOT

PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md"))]


def prose(page):
    return re.sub(r"(?ms)^```.*?^```", "", page.read_text("utf-8"))


def links(page):
    """Return the file and the anchor of each link that stays in the repository."""
    targets = re.findall(r"\]\(([^)]*)\)", re.sub(r"(`+).+?\1", "", prose(page)))
    parts = [target.partition("#") for target in targets if not re.match(r"[a-z]+:", target)]
    return [((page.parent / file).resolve() if file else page, anchor) for file, _, anchor in parts]


def anchors(page):
    """Name the headings as GitHub does, which numbers the repeats."""
    headings = re.findall(r"(?m)^#+ +(.+?) *$", prose(page))
    names = Counter(re.sub(r"[^\w -]", "", text.lower()).replace(" ", "-") for text in headings)
    return {f"{name}-{n}" if n else name for name, count in names.items() for n in range(count)}


def broken_links(page):
    return [
        (file.name, anchor)
        for file, anchor in links(page)
        if not file.exists() or (anchor and anchor not in anchors(file))
    ]


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_links_lead_somewhere(page):
    assert broken_links(page) == []


def test_the_readme_links_to_every_page():
    assert set(PAGES[1:]) - {file for file, _ in links(PAGES[0])} == set()


def test_a_missing_file_or_heading_is_found(tmp_path):
    page = tmp_path / "page.md"
    page.write_text(
        "# A & B (`c`)\n## Twice\n## Twice\n```\n# Comment\n[code](no.md)\n```\n"
        "[good](#a--b-c) [`good`](page.md#twice-1) [web](https://example.org) `[code](no.md)`\n"
        "[bad](gone.md) [bad](#comment) [bad](page.md#twice-2)\n"
    )
    assert broken_links(page) == [("gone.md", ""), ("page.md", "comment"), ("page.md", "twice-2")]
