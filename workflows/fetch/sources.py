"""The addresses of the services: sources.json, with the user's own changes over it."""

from __future__ import annotations

import json
from pathlib import Path
from typing import Any, Optional

from ...core.messages import InputError, tr

SHIPPED = Path(__file__).with_name("sources.json")


def read_sources(own: Optional[Path] = None) -> dict[str, Any]:
    """Return each service's entries. The user's file needs only those that it changes."""
    shipped = json.loads(SHIPPED.read_text("utf-8"))
    if own is None:
        return dict(shipped)
    try:
        return dict(_merged(shipped, json.loads(own.read_text("utf-8-sig")), own.name))
    except (OSError, ValueError) as error:
        message = tr("The addresses in “{path}” cannot be read ({cause}). Correct or remove it.")
        raise InputError(message.format(path=own, cause=error)) from error


def _merged(shipped: Any, own: Any, name: str) -> Any:
    is_number = {type(shipped), type(own)} == {int, float} and isinstance(shipped, float)
    if type(own) is not type(shipped) and not is_number:
        raise ValueError(tr("“{name}” has the wrong kind of value").format(name=name))
    if not isinstance(own, dict):
        return own
    changed = {key: _merged(shipped.get(key, value), value, key) for key, value in own.items()}
    return {**shipped, **changed}
