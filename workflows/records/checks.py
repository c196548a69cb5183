"""The choice of checks for gross errors of position."""

from __future__ import annotations

from dataclasses import dataclass


@dataclass(frozen=True)
class Checks:
    """What a user decides about the checks."""
