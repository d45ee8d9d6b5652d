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
# CodeMirror comes in parts, which esbuild joins.
EDITOR_PARTS = """
    @codemirror/autocomplete 6.20.4 40b9657b137284426bcd829cdee7dc78a748337de997a12b10b5c725f67aa0d0
    @codemirror/commands 6.11.2 0855ce82cd6ee087588705c11bded0d63ee205d23c9cd85167d4c3d1c953cc49
    @codemirror/lang-python 6.2.1 022a075ece066c3015dce4fbddd4d8b6f597679e756d50e697ec16cd3e5b59ca
    @codemirror/language 6.13.2 80b6e5edf8329a369483d4f9b1293144b89077599edafd59d30e7606e965636a
    @codemirror/state 6.7.6 91d75acc955ceeaf86af9396c11cda7694fe6222aac8427fa033d89eff5ac839
    @codemirror/streamparser 6.0.0 b4888c5ab40350e7a1747d765948a8fa45cfd127c479dd4cdef8097046efe14a
    @codemirror/view 6.45.0 a390d0f5ddba24a499f21606cd2cc8e6d38c9cbac2c5a1b9448cbdbb2c5d72bb
    @lezer/common 1.5.7 86538f2eddc95599553ee04b6d61eb757a144d35f97a981c945e71ba02befe2f
    @lezer/highlight 1.2.5 e349eec1ff4382439c1e6286ae937e0203a8349c5192e2e133863391775ac7ff
    @lezer/lr 1.4.15 c59eeaa3f4a039e8f4c9eb5eb344fdedad0e8875c9c7e86a4011c227b49f0eb3
    @lezer/python 1.1.22 9af430f8b7eccdb2ecaa7732004dacce8caed2d7a9b7f6e143830f3739237e7d
    @marijn/find-cluster-break 1.0.4 5d12b770b64d46632c84fcd18e1d4c09f195ed0f5dbc71f94a41f0af333eaeae
    crelt 1.0.7 3542299c0278fdc26aceb2b13d31bffbcb89d7367706bbc457130e3fd103c03e
    style-mod 4.1.5 c4a44844213a141da55c51a2f81d701acdb9944465328b4a2a6b9626c6d9fc39
    w3c-keyname 2.2.8 05d21484026d1f2dd842c843181e391e66d60f1d5dff292d562c3f40302dab36
"""
EDITOR = tuple(Pin(*line.split()) for line in EDITOR_PARTS.strip().splitlines())
BUNDLER = Pin("esbuild-wasm", "0.28.2", "61594de12ce998652be2aa0ab72dda54bfa49407fb37ee3464468a2aac306baa")
# A quarter of the size of the whole of Plotly, and the player needs no more.
PLOTLY = Pin(
    "plotly.js-basic-dist-min", "4.2.0", "58567c92c45bea6c7813c9b43defa118baec278f7abba56ab5d67e6be81b672c"
)
# The LaTeX of a homework link, in the dialect that Streamlit reads for the app.
FORMULAS = Pin("temml", "0.14.0", "6be7cc75cd61af39a98fd1d88146732818b042ae665963cf0473b44a44b090e2")
PINS = (PYODIDE, NUMPY, *EDITOR, BUNDLER, PLOTLY, FORMULAS)


def download(pin: Pin, folder: Path) -> Path:
    """Returns the package's archive, in the new `folder`. Nothing is installed, and none of its code runs."""
    folder.mkdir(parents=True)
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
