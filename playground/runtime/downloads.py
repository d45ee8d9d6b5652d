"""The pinned packages. npm and pip fetch them, from whichever registries they are set up to use."""

import hashlib
import shutil
import subprocess
import sys
from dataclasses import dataclass
from pathlib import Path

from playground.errors import InputError

WHEEL_FLAGS = "--no-deps --only-binary :all: --platform pyemscripten_2026_0_wasm32 --python-version 3.14"


@dataclass(frozen=True)
class Pin:
    name: str
    version: str
    sha256: str
    client: str = "npm"


PYODIDE = Pin("pyodide", "314.0.8", "9a52704e0ae5b07aaacb8e4fed9f1658e8024694a078695ea45ac79dee4cefcb")
NUMPY = Pin("numpy", "2.6.0", "25d2d483a1f15de63ea4a840f2ba0995bcf6e752a51394d67d3460632022a7fc", "pip")
EDITOR = Pin("codemirror", "5.65.20", "0ef6484ea4f71c28c6b3dd146349e79786762fc4b42e5b33befea6201c7fa6c8")
# A quarter of the size of the whole of Plotly, and the player needs no more.
PLOTLY = Pin(
    "plotly.js-basic-dist-min", "4.2.0", "58567c92c45bea6c7813c9b43defa118baec278f7abba56ab5d67e6be81b672c"
)
# The LaTeX of a homework link, in the dialect that Streamlit reads for the app.
FORMULAS = Pin("temml", "0.14.0", "6be7cc75cd61af39a98fd1d88146732818b042ae665963cf0473b44a44b090e2")
PINS = (PYODIDE, NUMPY, EDITOR, PLOTLY, FORMULAS)


def download(pin: Pin, folder: Path) -> Path:
    """Returns the package's archive, in the new `folder`. Nothing is installed, and none of its code runs."""
    folder.mkdir()
    if pin.client == "npm":
        command = [node_program("npm"), "pack", "--ignore-scripts", f"{pin.name}@{pin.version}"]
    else:
        command = [sys.executable, *f"-m pip download {WHEEL_FLAGS} {pin.name}=={pin.version}".split()]
    if fault := fault_of(command, folder):
        raise InputError(
            f"{pin.client} could not fetch {pin.name} {pin.version}. Check that {pin.client} works and that "
            f"this computer is online, and then try again. It is needed only once. It said:\n{fault}"
        )
    [archive] = folder.iterdir()
    if hashlib.sha256(archive.read_bytes()).hexdigest() != pin.sha256:
        raise InputError(
            f"{archive.name} is not the file that this release was made with: its SHA-256 hash differs. "
            f"It was not used. Check which registry {pin.client} is set up to use."
        )
    return archive


def node_program(name: str) -> str:
    if path := shutil.which(name):
        return path
    raise InputError(
        f"Fetching Python for the browser needs {name}, which was not found. Install Node.js 26 or later, "
        "with npm, and try again. The lessons alone need neither: playground export --lessons DIR."
    )


def fault_of(command: list[str], folder: Path) -> str:
    """Runs a program. Returns the end of what it said if it failed."""
    done = subprocess.run(command, cwd=folder, capture_output=True, text=True, errors="replace")
    return (done.stderr.strip()[-600:] or "Nothing.") if done.returncode else ""
