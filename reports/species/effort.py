"""What the verdict says of sampling effort."""

from __future__ import annotations

from dataclasses import replace

from ...core.messages import tr
from ..parts.page import Callout


def with_effort(verdict: Callout, is_effort_known: bool) -> Callout:
    if is_effort_known:
        return verdict
    unknown = tr("Nothing is known of sampling effort, so the map may show where people searched.")
    return replace(verdict, text=f"{verdict.text} {unknown}")
