"""What the code itself guarantees. Python drops an `assert` when it optimises."""

from __future__ import annotations

from typing import Optional, TypeVar

Value = TypeVar("Value")


def required(value: Optional[Value]) -> Value:
    """Return a value that an earlier step must have set. Its absence is a bug, not bad input."""
    if value is None:
        raise ValueError("A required value is missing.")
    return value
