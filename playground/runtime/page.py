"""The page, as Python in the worker sees it."""

from typing import Protocol


class Page(Protocol):
    def tell(self, json: str, content: bytes | None = None) -> None: ...

    def is_withdrawn(self) -> bool:
        """Whether the page no longer wants an answer to this request."""
