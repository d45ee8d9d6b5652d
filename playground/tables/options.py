"""Corrections to what the reader would work out for itself."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace

from playground.errors import InputError

# In order of preference: a tab or semicolon is seldom there by accident, but a comma or space often is.
SEPARATORS = {"tab": "\t", "semicolon": ";", "bar": "|", "comma": ",", "space": " "}
DECIMALS = {"point": ".", "comma": ","}
GUESSED_ENCODINGS = ("ascii", "utf_8", "utf_16", "cp1252", "gb18030")
ENCODINGS = (*GUESSED_ENCODINGS[1:], "cp932", "cp1251")  # the last two fit too many other files to be guessed
USABLE_KINDS = ("number", "category", "true/false")
KINDS = (*USABLE_KINDS, "identifier", "index", "free text", "date", "empty")


@dataclass(frozen=True)
class ReadOptions:
    """Whatever is left out is worked out. A separator or decimal mark may be given by name, as "tab"."""

    separator: str | None = None
    header: bool | None = None
    encoding: str | None = None
    decimal: str | None = None
    sheet: str | None = None
    kinds: Mapping[str, str] = field(default_factory=dict, hash=False)

    def __post_init__(self) -> None:
        separator = (SEPARATORS | {"\\t": "\t"}).get(self.separator or "", self.separator) or None
        if separator and (len(separator) > 1 or not separator.isascii() or separator in '"\r\n\0'):
            raise InputError(
                f"The separator must be one plain character, or one of: {', '.join(SEPARATORS)}."
            )
        decimal = DECIMALS.get(self.decimal or "", self.decimal) or None
        if decimal and decimal not in DECIMALS.values():
            raise InputError(f"The decimal mark must be point or comma, not '{decimal}'.")
        for name, kind in self.kinds.items():
            if kind not in KINDS:
                raise InputError(f"The kind of '{name}' must be one of: {', '.join(KINDS)}. It is '{kind}'.")
        object.__setattr__(self, "separator", separator)
        object.__setattr__(self, "decimal", decimal)

    @property
    def for_test_file(self) -> "ReadOptions":
        """Its columns take the training file's kinds."""
        return replace(self, kinds={})


AUTOMATIC = ReadOptions()
