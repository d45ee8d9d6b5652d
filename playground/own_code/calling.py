"""Calling a student's function. It gets copies, so it may update in place, and it may return lists."""

import inspect
import re
from annotationlib import Format
from collections.abc import Callable, Mapping, Sequence
from functools import partial
from itertools import count
from typing import Any

import numpy as np

from playground.arrays import Array, Matrix
from playground.basics.wording import quoted
from playground.own_code import lines
from playground.own_code.faults import CodeError, stopped
from playground.settings.links import OWN_CODE

Code = Callable[..., Any]
Shapes = Mapping[str, tuple[int, ...]]  # of each result, by its name

RUNAWAY = 1e30  # past this the run has diverged, and an overflow is no fault of the code
BROADCAST = (
    "A column of shape (m, 1) met a flat array of shape (m,), where m is the number of rows. NumPy then "
    "broadcasts them to an (m, m) table. Keep both flat, for example with .ravel()."
)
_serial = count(1)


def name_of(code: object) -> str:
    code = code.func if isinstance(code, partial) else code
    return getattr(code, "__name__", type(code).__name__).strip("<>")


def new_name(label: str) -> str:
    """What stands for the code in a link.

    Never the same twice. Even the same function may act differently later, if a global has changed.
    """
    return "-".join([OWN_CODE, *re.findall(r"\w+", label[:40]), str(next(_serial))])


def taking(
    function: Code,
    names: Sequence[str],
    settings: Sequence[str] = (),
    signature: inspect.Signature | None = None,
) -> Code:
    """`function`, ready for arguments in the order of `names`, and then `settings` by name.

    Its parameters may have other names, or these names in another order.
    """
    signature = signature or signature_of(function)
    theirs = [name for name in signature.parameters if name not in settings][: len(names)]
    if theirs != list(names) and set(theirs) == set(names):
        return lambda *given, **named: function(**dict(zip(names, given, strict=True)), **named)
    try:
        signature.bind(*names, **dict.fromkeys(settings))
        fits = all(name == ours or name not in names for name, ours in zip(theirs, names, strict=False))
    except TypeError:
        fits = False
    if not fits:
        taken = ", ".join(signature.parameters)
        raise CodeError(f"{name_of(function)} must take ({', '.join(names)}), but it takes ({taken}).")
    return function


def signature_of(function: Code) -> inspect.Signature:
    try:
        return inspect.signature(function, annotation_format=Format.FORWARDREF)  # a type may be undefined
    except ValueError:  # a compiled function, such as np.tanh, may not say
        return inspect.signature(lambda *_: None)


def copies(arguments: Sequence[Any]) -> list[Any]:
    return [each.copy() if isinstance(each, np.ndarray) else each for each in arguments]


def plain_targets(targets: Matrix, has_classes: bool) -> Array:
    """(rows,) from a loss's (rows, outputs): each row's class as 0, 1, 2 and so on, or else its value."""
    if not has_classes:
        return targets[:, 0].copy()
    return (targets[:, 0] > 0).astype(np.intp) if targets.shape[1] == 1 else targets.argmax(axis=1)


def as_numbers(value: object, name: str) -> Array:
    """A new array of floats. `name` begins the message, such as "dw"."""
    if value is ...:
        raise CodeError(f"{name} is still `...`. Put your own code in its place.")
    if value is None:
        raise CodeError(f"{name} is None, but it must hold numbers.")
    try:
        return np.asarray(value).astype(float, casting="same_kind")
    except TypeError, ValueError:
        raise CodeError(f"{name} must be a real number or an array of them, not {quoted(value)}.") from None


def shaped(array: Array, name: str, shape: tuple[int, ...]) -> Array:
    """One number may come in any wrapping."""
    if array.shape == shape:
        return array
    if array.size == 1 == np.prod(shape):
        return array.reshape(shape)
    wanted = f"have shape {shape}" if shape else "be one number"
    fault = f"{name} {f'has shape {array.shape}' if array.shape else 'is one number'}, but it must {wanted}."
    if len(shape) == 1 and array.squeeze().shape == shape:
        fault += " Make it flat with .ravel()."
    raise CodeError(fault)


class Call:
    """One call of their function, on arguments of which the first has the rows."""

    def __init__(self, name: str, function: Code, *arguments: Any) -> None:
        self.name, self.function, self.arguments = name, function, arguments

    def __call__(self) -> Any:
        return self.function(*copies(self.arguments))

    def results(self, names: Sequence[str]) -> list[Array]:
        """What it returns, as one array for each name."""
        try:
            with np.errstate(all="ignore"):
                returned = self()
        except Exception as error:
            raise self.blaming_broadcast(stopped(self.name, error)) from None
        try:
            wanted = names[0] if len(names) == 1 else f"({', '.join(names)})"
            if returned is None:
                raise CodeError(f"{self.name} returns nothing. End it with: return {', '.join(names)}")
            parts = [returned] if len(names) == 1 else returned
            if not isinstance(parts, tuple | list) or len(parts) != len(names):
                raise CodeError(f"{self.name} must return {len(names)} results: {wanted}.")
            return [as_numbers(part, name) for part, name in zip(parts, names, strict=True)]
        except CodeError as error:
            raise CodeError(error.fault, lines.returned_at(self)) from None

    def checked(self, shapes: Shapes) -> list[Array]:
        """The results, each finite and of its shape."""
        results = self.with_shapes(self.results(list(shapes)), shapes)
        for name, result in zip(shapes, results, strict=True):
            if not np.isfinite(result).all() and all(np.all(np.abs(a) < RUNAWAY) for a in self.arguments):
                raise CodeError(not_finite(f"{name} from {self.name}", result), lines.not_finite_at(self))
        return results

    def with_shapes(self, results: Sequence[Array], shapes: Shapes) -> list[Array]:
        try:
            return [shaped(result, name, shapes[name]) for result, name in zip(results, shapes, strict=True)]
        except CodeError as error:
            fault = error.fault
            if sorted(result.shape for result in results) == sorted(shapes.values()):
                fault = wrong_order(list(shapes))
            raise self.blaming_broadcast(CodeError(fault, lines.returned_at(self))) from None

    def blaming_broadcast(self, error: CodeError) -> CodeError:
        """A broadcast does no harm on its own line, so the error shows up later."""
        line = lines.broadcast_at(self.function, self.arguments)
        return CodeError(f"{error.fault}\n{BROADCAST}", line) if line else error


def wrong_order(names: Sequence[str]) -> str:
    return f"The results are in the wrong order. Return ({', '.join(names)})."


def not_finite(name: str, array: Array) -> str:
    kind = "NaN (not a number)" if np.isnan(array).any() else "infinity"
    return f"{name} holds {kind}. The usual causes are log(0), a division by 0, and exp of a large number."
