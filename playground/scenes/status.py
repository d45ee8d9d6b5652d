"""The words beneath a run's panels: what is true of each frame, then how it ended, and what would help."""

from dataclasses import replace

from playground.scenes.panels import Advice, Scene
from playground.training.runs import Run


def with_status(scene: Scene, run: Run, advises: bool = True) -> Scene:
    """A scene's own caption stays, unless the run's ending needs attention. That waits for the last frame."""
    diagnosis, caption = run.diagnosis, scene.verdict
    if caption and not diagnosis.needs_attention:
        return scene
    advice = (
        Advice(run.advice.reason, run.advice.action, run.advice.settings) if advises and run.advice else None
    )
    status = [caption] if caption else _each_frame(run)
    return replace(
        scene, status=status, verdict=diagnosis.verdict, warning=diagnosis.needs_attention, advice=advice
    )


def _each_frame(run: Run) -> list[str]:
    history = run.history
    if history.unit == "rows":
        return [
            "This model takes no steps. Each frame is a new fit to more rows. Faint rows are not used yet."
        ]
    start, *losses = history.train.loss.tolist()
    return ["These are the starting weights.", *(_beside_start(loss, start) for loss in losses)]


def _beside_start(loss: float, start: float) -> str:
    if abs(loss - start) <= 1e-9 * start:
        return "The training loss is the same as at the start."
    return f"The training loss is {'lower' if loss < start else 'higher'} than at the start."
