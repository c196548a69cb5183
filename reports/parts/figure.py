"""What all charts share. matplotlib is imported on first use, and pyplot never."""

from __future__ import annotations

import io
import threading
import warnings
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path
from typing import Any

from ...core.messages import InputError, tr

# From the Okabe-Ito palette, for colour-blind readers.
BLUE, ORANGE, GREEN, GREY, INK = "#0072b2", "#d55e00", "#009e73", "#9a9a9a", "#222222"
# For each kind of member of a mixture. The dashes keep them apart in print.
MEMBER_LINES: dict[str, dict[str, Any]] = {
    "smooth": {"color": "#cc79a7", "linestyle": "--", "linewidth": 1.1},
    "maxent": {"color": ORANGE, "linestyle": "-.", "linewidth": 1.1},
    "forest": {"color": GREEN, "linestyle": "-", "linewidth": 1.1},
    "boosted": {"color": INK, "linestyle": ":", "linewidth": 1.1},
}

_STYLE: dict[Any, Any] = {
    "font.size": 9,
    "font.family": "sans-serif",
    "axes.spines.top": False,
    "axes.spines.right": False,
    "axes.edgecolor": "#666666",
    "axes.formatter.useoffset": False,
    "axes.formatter.use_locale": False,
    "axes.formatter.limits": (-4, 8),
    "legend.frameon": False,
    "figure.autolayout": False,
    "savefig.bbox": "standard",
    "text.usetex": False,
    "svg.fonttype": "none",  # Text stays text, so the viewer's fonts show any script.
    "svg.hashsalt": "nichecast",
}
_LOCK = threading.RLock()  # matplotlib is not thread-safe.


class Chart:
    def __init__(self, figure: Any) -> None:
        self.figure = figure

    def add_axes(self, left: float, top: float, width: float, height: float) -> Any:
        """Place axes in inches from the top left. Automatic layout would double the time."""
        across, down = self.figure.get_size_inches()
        box = left / across, 1 - (top + height) / down, width / across, height / down
        return self.figure.add_axes(box)

    def render(self, kind: str) -> bytes:
        """Return the chart as “png” or “svg”."""
        options: dict[str, Any] = {"metadata": {"Date": None, "Creator": None}}
        if kind == "png":
            options = {"pil_kwargs": {"compress_level": 3}}
        buffer = io.BytesIO()
        with _styled():
            self.figure.savefig(buffer, format=kind, dpi=150, facecolor="white", **options)
        return buffer.getvalue()


@contextmanager
def new_chart(width: float, height: float) -> Iterator[Chart]:
    """Start a chart of so many inches. Draw on it inside the block."""
    from matplotlib.backends.backend_agg import FigureCanvasAgg
    from matplotlib.figure import Figure

    with _styled():
        figure = Figure(figsize=(width, height))
        FigureCanvasAgg(figure)
        yield Chart(figure)


def chart_format(path: Path) -> str:
    kind = path.suffix.lower()[1:]
    if kind not in ("png", "svg"):
        raise InputError(
            tr("End the chart's name “{name}” in .png or .svg.").format(name=path.name)
        )
    return kind


def label(text: str, most: int = 34) -> str:
    """Shorten a user's text, and keep matplotlib from reading it as mathematics."""
    text = "".join(c if c.isprintable() else " " for c in text)
    if len(text) > most:
        text = text[: most // 2] + "…" + text[1 - most // 2 :]
    return text.replace("$", r"\$")


def title_panel(axes: Any, text: str) -> None:
    axes.set_title(text, fontsize=9.5, fontweight="bold", y=1, pad=4)


def name_ticks(axis: Any, places: Any, names: Sequence[str], **style: Any) -> None:
    axis.set_ticks(places)  # Before matplotlib 3.5, this takes no labels.
    axis.set_ticklabels(names, **style)


def class_ticks(axes: Any, classes: Sequence[str], total: int, room: int) -> None:
    """Name the bars at 0, 1, 2 and so on. `room` is the letters that fit across the axes."""
    names = [label(name, 8) for name in classes]
    crowded = sum(map(len, names)) + len(names) > room
    style = {"fontsize": 6, "rotation": 45} if crowded else {"fontsize": 7.5, "rotation": 0}
    name_ticks(axes.xaxis, range(len(names)), names, **style)
    axes.set_xlim(-0.5, len(names) - 0.5)
    if len(names) < total:
        text = tr("{shown} commonest of {all} classes").format(shown=len(names), all=total)
        axes.text(1, 1, text, transform=axes.transAxes, ha="right", va="top", fontsize=6.5)


@contextmanager
def bar_chart(
    names: Sequence[str], pitch: float = 0.26, top: float = 0.1
) -> Iterator[tuple[Chart, Any]]:
    """Start a chart with a row for each name, from the top down at 0, 1, 2 and so on."""
    labels = [label(name) for name in names]
    left = 0.25 + 0.078 * max(map(len, labels))
    height = pitch * len(names)
    with new_chart(left + 4.6, top + height + 0.5) as chart:
        axes = chart.add_axes(left, top, 4.4, height)
        name_ticks(axes.yaxis, range(len(names)), labels)
        axes.set_ylim(len(names) - 0.5, -0.5)
        yield chart, axes


@contextmanager
def _styled() -> Iterator[None]:
    import matplotlib

    with _LOCK, matplotlib.rc_context(_STYLE), warnings.catch_warnings():
        warnings.filterwarnings("ignore", "Glyph .* missing")
        yield
