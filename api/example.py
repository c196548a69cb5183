"""Data to try the API on."""

from __future__ import annotations

import tempfile
from typing import Optional

from ..workflows.simulation.example_data import Example, write_example
from .arguments import FilePath, as_path, checks_keywords


@checks_keywords
def example_data(folder: Optional[FilePath] = None) -> Example:
    """Write the rasters of an invented island, and 200 records of a frog that lives there.

    Parameters
    ----------
    folder : path, optional
        Where to write. By default, a new folder in the system's temporary folder.

    Returns
    -------
    Example
        The paths `records`, `predictors` (a list) and `truth` (the true suitability).

    Examples
    --------
    >>> import nichecast
    >>> [path.stem for path in nichecast.example_data().predictors]
    ['temperature', 'rainfall', 'elevation', 'slope', 'landcover']
    """
    if folder is None:
        folder = tempfile.mkdtemp(prefix="nichecast-example-")
    return write_example(as_path("folder", folder))
