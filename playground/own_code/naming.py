"""What stands for a student's code in an experiment's link, which cannot hold the code itself."""

import re
from itertools import count

from playground.settings.links import OWN_CODE

_serial = count(1)


def new_name(label: str) -> str:
    """Never the same twice. Even the same function may act differently later, if a global has changed."""
    words = re.findall(r"\w+", label[:40])
    return "-".join([OWN_CODE, *words, str(next(_serial))])
