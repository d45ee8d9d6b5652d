"""What ui/internals.py relies on. A failure here after an upgrade means that Streamlit has moved a hook."""

from types import SimpleNamespace

from starlette.formparsers import MultiPartParser
from streamlit.runtime.memory_uploaded_file_manager import MemoryUploadedFileManager
from streamlit.runtime.scriptrunner import ScriptRunContext
from streamlit.runtime.uploaded_file_manager import UploadedFileRec

from playground.ui import internals


def test_starlette_still_has_a_size_past_which_it_writes_to_disk():
    assert "spool_max_size" in MultiPartParser.on_headers_finished.__code__.co_names


def test_an_upload_can_be_taken_from_streamlit(monkeypatch):
    assert {"session_id", "uploaded_file_mgr"} <= ScriptRunContext.__dataclass_fields__.keys()
    files = MemoryUploadedFileManager("/upload")
    files.add_file("visitor", UploadedFileRec("id", "a.csv", "text/csv", b"x"))
    context = SimpleNamespace(session_id="visitor", uploaded_file_mgr=files)
    monkeypatch.setattr(internals, "get_script_run_ctx", lambda: context)
    internals.forget_upload("id")
    assert files.get_files("visitor", ["id"]) == []
