"""Occurrence records, and the rules that decide which count."""

from .records import Records

__all__ = ["Records"]
