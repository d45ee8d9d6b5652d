"""Files as the worker takes them. They are compressed here, so they are small on any host."""

import gzip
import hashlib
import io
import zipfile
from collections.abc import Mapping

PACKED = ".packed"  # not .gz, which some hosts would have the browser unpack, and others not


def packed(content: bytes) -> bytes:
    return gzip.compress(content, mtime=0)


def zipped(files: Mapping[str, bytes]) -> bytes:
    """Uncompressed, since `packed` does better on the whole than zip does on each file."""
    content = io.BytesIO()
    with zipfile.ZipFile(content, "w") as archive:
        for name in sorted(files):
            archive.writestr(zipfile.ZipInfo(name), files[name])
    return content.getvalue()


def digest(files: Mapping[str, bytes]) -> str:
    """A name for a folder, which changes whenever anything in it does."""
    return hashlib.sha256(zipped(files)).hexdigest()[:12]
