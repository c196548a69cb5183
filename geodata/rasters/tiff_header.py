"""Finding the bytes of a TIFF's header. GDAL cannot say where they are until it has them."""

from __future__ import annotations

import struct
from collections.abc import Callable

from ...core.messages import tr

_ORDERS = {b"II": "<", b"MM": ">"}
_CLASSIC = 42
_BIG = 43
_TYPE_BYTES = {3: 2, 4: 4, 5: 8, 8: 2, 9: 4, 10: 8, 11: 4, 12: 8, 13: 4, 16: 8, 17: 8, 18: 8}
_MOST_DIRECTORIES = 64
_MOST_TAGS = 1_000
_MOST_BYTES = 1 << 26


def header_spans(read: Callable[[int, int], bytes]) -> list[tuple[int, int]]:
    """Return the start and stop of each directory, and of each value that lies outside one.

    `read` takes a start and a stop. Raise `ValueError` if the bytes are not a TIFF's.
    """
    try:
        spans = _walk(read)
    except (struct.error, KeyError) as error:
        raise ValueError(tr("it is not a whole GeoTIFF")) from error
    if sum(stop - start for start, stop in spans) > _MOST_BYTES:
        raise ValueError(tr("it is not a whole GeoTIFF"))
    return spans


def _walk(read: Callable[[int, int], bytes]) -> list[tuple[int, int]]:
    first = read(0, 16)
    order = _ORDERS[first[:2]]
    (version,) = struct.unpack_from(order + "H", first, 2)
    count_code, pointer_code = {_CLASSIC: ("H", "I"), _BIG: ("Q", "Q")}[version]
    count = struct.Struct(order + count_code)
    pointer = struct.Struct(order + pointer_code)
    entry = struct.Struct(order + "HH" + 2 * pointer_code)
    (place,) = pointer.unpack_from(first, pointer.size)
    spans = [(0, 16)]
    for _ in range(_MOST_DIRECTORIES):
        (tags,) = count.unpack(read(place, place + count.size))
        if tags > _MOST_TAGS:
            break
        stop = place + count.size + tags * entry.size + pointer.size
        directory = read(place + count.size, stop)
        spans.append((place, stop))
        for _tag, kind, values, start in entry.iter_unpack(directory[: -pointer.size]):
            size = values * _TYPE_BYTES.get(kind, 1)
            if size > pointer.size:
                spans.append((start, start + size))
        (place,) = pointer.unpack(directory[-pointer.size :])
        if not place:
            return spans
    raise KeyError(place)
