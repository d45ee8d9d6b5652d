"""Working a session as a host does: only through its controls and events, all of which travel as JSON."""

import json
from dataclasses import asdict
from itertools import chain

import numpy as np

from playground.workspace.controls import beside_messages, controls
from playground.workspace.events import handle
from playground.workspace.receiving import train
from playground.workspace.session import Session


def send(session, kind, **details):
    handle(session, json.loads(json.dumps({"type": kind, **details})))
    return session


def visitor(link="", data=()):
    session = Session()
    session.data = list(data)
    return send(session, "open", link=link)


def reloaded(session):
    """The visitor brings their files again."""
    return visitor(session.link, session.data)


def on_page(session):
    """Each control that can be used, as JSON, by its key."""
    waiting = [*chain(*controls(session).values()), *(beside_messages(session) if session.messages else [])]
    found = {}
    for control in (waiting := json.loads(json.dumps([asdict(each) for each in waiting]))):
        assert control["key"] not in found
        waiting += control["children"]
        found[control["key"]] = control
    return {key: control for key, control in found.items() if control["event"] and not control["disabled"]}


def use(session, key, *value):
    handle(session, on_page(session)[key]["event"] | ({"value": value[0]} if value else {}))
    return session


def table(columns=2, rows=30, seed=0):
    """Cells of three digits, so that rounding leaves them as they are, and that no setting could hold."""
    rng = np.random.default_rng(seed)
    numbers = rng.choice([n for n in range(101, 1000) if n % 5], (rows, columns), replace=False) / 10
    lines = [",".join([*map(str, row), ["fern", "moss"][i % 2]]) for i, row in enumerate(numbers.tolist())]
    return "\n".join([",".join([*(f"width{j}" for j in range(columns)), "species"]), *lines])


def with_file(text, name="plants.csv", session=None):
    session = send(session or Session(), "file", name=name, text=text)
    train(session, session.uploads[0])
    return session
