"""Corrections to what the reader would work out for itself."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace
from typing import Any

from playground.data import Correction
from playground.errors import InputError

# In order of preference: a tab or semicolon is seldom there by accident, but a comma or space often is.
SEPARATORS = {"tab": "\t", "semicolon": ";", "bar": "|", "comma": ",", "space": " "}
DECIMALS = {"point": ".", "comma": ","}
GUESSED_ENCODINGS = ("ascii", "utf_8_sig", "utf_8", "utf_16", "cp1252", "gb18030")
ENCODINGS = (*GUESSED_ENCODINGS[2:], "cp932", "cp1251")  # the last two fit too many other files to be guessed
USABLE_KINDS = ("number", "category", "true/false")
KINDS = (*USABLE_KINDS, "identifier", "index", "free text", "date", "empty")
SWITCHES = ("words_as_gaps", "ignore_units", "keep_case")  # options that list the columns they are on for
RULES = 2


@dataclass(frozen=True)
class ReadOptions:
    """Whatever is left out is worked out. A separator or decimal mark may be given by name, as "tab"."""

    separator: str | None = None
    header: bool | None = None
    encoding: str | None = None
    decimal: str | None = None
    sheet: str | None = None
    kinds: Mapping[str, str] = field(default_factory=dict, hash=False)
    rename: Mapping[str, str] = field(default_factory=dict, hash=False)  # from the file's name to the new one
    words_as_gaps: Sequence[str] = ()  # columns of numbers in which any word is a gap
    ignore_units: Sequence[str] = ()  # columns whose numbers are taken as written, so that 55% is 55
    keep_case: Sequence[str] = ()  # columns in which labels that differ only in letter case stay apart
    test_sheet: str | None = None
    rules: int = RULES  # 1 works things out as release 0.1.0 did, which its links rely on
    is_test: bool = False  # a test file may lack a sheet or column that is named for the training file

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
        if self.rules not in range(1, RULES + 1):
            raise InputError(f"The reader's rules must be 1 or {RULES}, not {self.rules}.")
        for switch in SWITCHES:
            columns = getattr(self, switch)
            object.__setattr__(self, switch, (columns,) if isinstance(columns, str) else tuple(columns))
        object.__setattr__(self, "separator", separator)
        object.__setattr__(self, "decimal", decimal)

    @property
    def without_columns(self) -> ReadOptions:
        return replace(self, kinds={}, rename={}, words_as_gaps=(), ignore_units=(), keep_case=())

    @property
    def corrections(self) -> tuple[Correction, ...]:
        switched = ((switch, column, "") for switch in SWITCHES for column in getattr(self, switch))
        return *(("rename", old, new) for old, new in self.rename.items()), *switched

    def corrected(self, corrections: Sequence[Correction]) -> ReadOptions:
        """With these in place of its own."""
        switches: dict[str, Any] = {
            switch: [column for option, column, _ in corrections if option == switch] for switch in SWITCHES
        }
        rename = {old: new for option, old, new in corrections if option == "rename"}
        return replace(self, rename=rename, **switches)

    @property
    def for_test_file(self) -> ReadOptions:
        """Its columns take the training file's kinds."""
        sheet = self.test_sheet or self.sheet
        return replace(self, kinds={}, sheet=sheet, is_test=True)


AUTOMATIC = ReadOptions()
