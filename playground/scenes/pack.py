"""A scene as bytes for the player, whose unpack.js reverses this.

The whole is deflated: the header's length, a JSON header, then the arrays, each on a multiple of 8 bytes.
"""

import json
import math
import zlib
from dataclasses import dataclass, is_dataclass
from typing import Any

import numpy as np

from playground.arrays import Array
from playground.scenes.layers import Edges, Heat, Labels, Lines, Markers, Regions
from playground.scenes.panels import Handle, Plot, Scene
from playground.scenes.polynomial import is_samples, spreading

LARGEST = 1e300  # stands in for infinity, and leaves room to subtract and interpolate
MOST_DIGITS = 20  # binary digits in the upper half of a float64, after its sign and exponent


@dataclass(frozen=True)
class Rounded:
    """Frames of floats that need only so many binary digits each, whatever their magnitude."""

    values: Array
    digits: int


def pack(scene: Scene) -> bytes:
    body = bytearray()
    header = json.dumps(_describe(scene, body), separators=(",", ":"), allow_nan=False).encode()
    header += b" " * (-(4 + len(header)) % 8)
    # Text repeats in phrases and frame differences in runs, so each half gets the search that suits it.
    text, runs = zlib.compressobj(1, wbits=-15), zlib.compressobj(1, wbits=-15, strategy=zlib.Z_RLE)
    start = text.compress(len(header).to_bytes(4, "little") + header) + text.flush(zlib.Z_SYNC_FLUSH)
    return start + runs.compress(body) + runs.flush()


def _describe(value: Any, body: bytearray) -> Any:
    """`value` as JSON can hold it, with its arrays moved to `body`."""
    if isinstance(value, str | int | None):
        return value
    if isinstance(value, float):
        return value if math.isfinite(value) else None
    if isinstance(value, dict):
        return {key: _describe(item, body) for key, item in value.items()}
    if isinstance(value, Rounded):
        return _store(body, value.values, _differences(value), "rounded") | {"digits": value.digits}
    if isinstance(value, np.generic):
        return _describe(value.item(), body)
    if isinstance(value, np.ndarray):
        if value.ndim == 0 or value.dtype.kind not in "biuf":
            return _describe(value.tolist(), body)
        if value.dtype == bool:
            return _store(body, value, np.packbits(value).tobytes(), "bits")
        return _store(body, value, value.astype("<f8").tobytes(), "exact")
    if is_dataclass(value):
        return _describe({"kind": type(value).__name__} | vars(value) | _for_the_player(value), body)
    return [item if type(item) is str else _describe(item, body) for item in value]


def _store(body: bytearray, array: Array, content: bytes, encoding: str) -> dict[str, Any]:
    description = {"$array": encoding, "shape": array.shape, "offset": len(body)}
    body += content
    body += bytes(-len(body) % 8)
    return description


def _differences(rounded: Rounded) -> bytes:
    """Each float's leading bits less those of the frame before: mostly zeros, which deflate well."""
    dropped = MOST_DIGITS - rounded.digits
    upper_halves = np.ascontiguousarray(rounded.values, "<f8").view("<u4")[..., 1::2]
    words = upper_halves + np.uint32((1 << dropped) >> 1)
    words >>= dropped
    width = 2 if dropped >= 16 else 4
    steps = words.astype(f"<i{width}")
    steps[1:] = steps[1:] - steps[:-1]
    zigzag = (steps << 1) ^ (steps >> (8 * width - 1))  # 0, -1, 1, -2 ... become 0, 1, 2, 3 ...
    byte_columns = zigzag.reshape(-1).view(np.uint8).reshape(-1, width)
    return b"".join(byte_columns[:, byte].copy().tobytes() for byte in range(width))


def _for_the_player(part: object) -> dict[str, Any]:
    """A plot's legend, or a layer's bulky arrays rounded as far as the eye cannot tell."""
    match part:
        case Plot():
            linked = None if part.linked is None else _rounded_points(part.linked)
            return {"entries": part.entries, "linked": linked}
        case Handle():
            return {
                name: _rounded_points(p) for name in ("track", "body") if (p := vars(part)[name]) is not None
            }
        case Regions(scores=few) if is_samples(few):
            return {"scores": {"$array": "polynomial", "samples": few, "spread": spreading(few.shape[-1])}}
        case Regions():
            return {"scores": _rounded_scores(part)}
        case Heat():
            return _rounded_heat(part)
        case Edges():
            return {"strengths": Rounded(part.strengths, 4)}
        case Lines() | Markers() | Labels() if len(part.points) > 1 and part.points.size:
            return {"points": _rounded_points(part.points)}
    return {}


def _rounded_scores(regions: Regions) -> Rounded:
    """Rounding to d digits moves a boundary by at most 1 / 2^(d + 2) of a cell, so wide cells get more."""
    scores = np.clip(regions.scores, -LARGEST, LARGEST, dtype=float)
    if scores.shape[1] > 1:
        scores -= scores.max(axis=1, keepdims=True)  # spend the digits on the differences that decide
    if min(scores.shape[2:]) < 32:
        return Rounded(scores, 14)
    return Rounded(scores, 9 if len(regions.margins) else 4)


def _rounded_heat(heat: Heat) -> dict[str, Any]:
    """Rescaled to run from -1 to 1, so that no digit is spent on a common offset."""
    middle, reach = heat.low / 2 + heat.high / 2, (heat.high / 2 - heat.low / 2) or 1.0
    with np.errstate(over="ignore"):
        values = np.clip((heat.values - middle) / reach, -LARGEST, LARGEST)
    contours = [(level - middle) / reach for level in heat.contours]
    return {"values": Rounded(values, 16 if contours else 4), "low": -1, "high": 1, "contours": contours}


def _rounded_points(points: Array) -> Rounded | Array:
    """Fine enough for a 16,000th of the last frame's spread; exact if that is tiny beside its offset."""
    last = points[-1][np.isfinite(points[-1]).all(axis=1)]
    if not len(last):
        return points
    with np.errstate(all="ignore"):
        digits = 13 + np.ceil(np.log2(np.abs(last).max(axis=0) / np.ptp(last, axis=0))).max()
    return Rounded(points, int(digits)) if 0 < digits <= MOST_DIGITS else points
