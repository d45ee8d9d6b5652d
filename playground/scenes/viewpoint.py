"""A scene as someone has zoomed, rescaled and turned it in the player."""

import json
import math
from dataclasses import replace
from typing import Any

from playground.errors import InputError
from playground.scenes.panels import Axis, Panel, Plot, Scene, Span, Surface


def seen_from(scene: Scene, viewpoint: str) -> Scene:
    """`viewpoint` is the player's `data-viewpoint`: JSON with `log`, `zoom` or `angles` for a panel's key."""
    try:
        changes = json.loads(viewpoint or "{}")
        return replace(scene, panels=[_changed(panel, changes.get(panel.key, {})) for panel in scene.panels])
    except (ValueError, TypeError, AttributeError, OverflowError) as error:
        raise InputError("The zoom could not be read. Zoom out and try again.") from error


def _changed(panel: Panel, change: dict[str, Any]) -> Panel:
    if isinstance(panel, Surface):
        return replace(panel, angles=_pair(change.get("angles", panel.angles)))
    if isinstance(panel, Plot) and change.get("log") and panel.log_range:
        panel = replace(panel, y=replace(panel.y, span=panel.log_range, log=True))
    if isinstance(panel, Plot) and change.get("zoom"):
        x, y = change["zoom"]
        panel = replace(panel, x=_zoomed(panel.x, _pair(x)), y=_zoomed(panel.y, _pair(y)))
    return panel


def _zoomed(axis: Axis, span: Span) -> Axis:
    if not (0 if axis.log else -math.inf) < span[0] < span[1]:
        raise ValueError(span)
    return replace(axis, span=span)


def _pair(raw: Any) -> Span:
    first, second = map(float, raw)
    if not math.isfinite(second - first):
        raise ValueError(raw)
    return first, second
