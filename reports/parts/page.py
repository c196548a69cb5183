"""A self-contained HTML page, built from blocks. The template holds no prose."""

from __future__ import annotations

import base64
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cache
from pathlib import Path
from typing import Any, Union

from ...core.messages import tr
from .figure import Chart


@dataclass(frozen=True)
class Callout:
    """The sentence that a reader must not miss."""

    text: str
    tone: str  # "good", "caution" or "bad".


@dataclass(frozen=True)
class Picture:
    chart: Chart
    description: str
    caption: str

    @property
    def source(self) -> str:
        return "data:image/svg+xml;base64," + base64.b64encode(self.chart.render("svg")).decode()


@dataclass(frozen=True)
class Link:
    text: str
    address: str


@dataclass(frozen=True)
class Open:
    """A cell that is left for someone to fill in."""

    text: str


@dataclass(frozen=True)
class Rows:
    """A table. Without a header, its first column names each row."""

    header: Sequence[str]
    rows: Sequence[Sequence[Union[str, Link, Open]]]
    numeric: Sequence[int] = ()  # The columns that align to the right.

    @property
    def blank_columns(self) -> set[int]:
        """Those to leave out, such as notes where no row has one."""
        return {place for place, cells in enumerate(zip(*self.rows)) if not any(cells)}


@dataclass(frozen=True)
class Lines:
    """Text that is to be read or copied letter by letter."""

    lines: Sequence[str]


Block = Union[str, Callout, Picture, Rows, Lines]


@dataclass(frozen=True)
class Section:
    title: str
    blocks: Sequence[Block]


def render_page(title: str, subtitle: str, sections: Sequence[Section]) -> str:
    language = tr("en")  # A translation gives its own language code here.
    return str(
        _template().render(title=title, subtitle=subtitle, sections=sections, language=language)
    )


@cache
def _template() -> Any:
    import jinja2

    environment = jinja2.Environment(
        loader=jinja2.FileSystemLoader(Path(__file__).parent / "templates"),
        autoescape=True,
        trim_blocks=True,
        lstrip_blocks=True,
    )
    environment.filters["kind"] = lambda block: type(block).__name__
    return environment.get_template("page.html")
