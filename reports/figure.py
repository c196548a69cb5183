"""What all charts share. matplotlib is imported on first use, and pyplot never."""

from __future__ import annotations

import io
import threading
import warnings
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any

from ..core.messages import InputError, tr

# From the Okabe-Ito palette, for colour-blind readers.
BLUE, ORANGE, GREY, INK = "#0072b2", "#d55e00", "#9a9a9a", "#222222"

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


@contextmanager
def _styled() -> Iterator[None]:
    import matplotlib

    with _LOCK, matplotlib.rc_context(_STYLE), warnings.catch_warnings():
        warnings.filterwarnings("ignore", "Glyph .* missing")
        yield
