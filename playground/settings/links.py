"""Settings as the query part of a link."""

import re
from collections.abc import Mapping
from urllib.parse import parse_qsl, urlencode

from playground.basics.wording import quoted
from playground.errors import InputError
from playground.settings.values import Value, as_text

VERSION = "1"
OWN_CODE = "own"  # begins the name that stands for someone's own code, which no link can hold
HOMEWORK_FIELDS = ("title", "question", "controls")  # they dress the page, and change no run
# Fields that are not ours, as patterns that JavaScript reads too. Both kinds are ignored, but those that
# dress a frame stay in the address. Mail programs and social sites add the others to count clicks.
FRAME_FIELDS = "embed|embed_options"
TRACKING_FIELDS = r"(utm|mc|mtm|pk|hsa|_hs|_ga|gad)_?\w*|\w*clid|[gw]braid|igshid|mkt_tok|srsltid|_gl|ref|si"


def write_query(fields: Mapping[str, Value]) -> str:
    return encode({"v": VERSION, **fields})


def query_of(link: str) -> str:
    return link.split("?", 1)[-1]


def read_query(query: str) -> dict[str, str]:
    """The fields of a query, or of a whole link. One without a version is taken to be current."""
    return check_version(decode(query_of(query)))


def check_version(fields: Mapping[str, str]) -> dict[str, str]:
    """The fields without their version, if this release can read them."""
    if (version := fields.get("v", VERSION)) != VERSION:
        raise InputError(
            f"This link has format {quoted(version)}, but this release reads format {VERSION}. "
            "Upgrade to open it."
        )
    return {name: value for name, value in ours(fields).items() if name != "v"}


def ours(fields: Mapping[str, str]) -> dict[str, str]:
    foreign = re.compile(f"{FRAME_FIELDS}|{TRACKING_FIELDS}", re.IGNORECASE)
    return {name: value for name, value in fields.items() if not foreign.fullmatch(name)}


def encode(fields: Mapping[str, Value]) -> str:
    return urlencode({name: as_text(value) for name, value in fields.items()}, safe=",*")


def decode(query: str) -> dict[str, str]:
    return dict(parse_qsl(query, keep_blank_values=True))
