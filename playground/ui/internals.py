"""All that the Python side uses of Streamlit beyond its public interface. internals.js is the browser's.

Each hook has a test in tests/test_internals.py that fails if an upgrade moves it.
"""

from starlette.formparsers import MultiPartParser
from streamlit.runtime.scriptrunner import get_script_run_ctx


def keep_uploads_in_memory() -> None:
    """Starlette would move any upload over 1 MB to a temporary file on disk. Zero means never."""
    MultiPartParser.spool_max_size = 0


def forget_upload(file_id: str) -> None:
    """Streamlit would keep its own copy of the file until the session ends."""
    if context := get_script_run_ctx():
        context.uploaded_file_mgr.remove_file(context.session_id, file_id)  # type: ignore[attr-defined]
