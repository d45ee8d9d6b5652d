"""From the pinned packages to the files that a browser loads: trimmed, compiled ahead and compressed."""

import json
import re
import tarfile
import zipfile
from compression import zstd
from pathlib import Path

from playground.basics import progress
from playground.errors import InputError
from playground.runtime.archives import PACKED, packed, zipped
from playground.runtime.downloads import (
    BUNDLER,
    EDITOR,
    FORMULAS,
    NUMPY,
    PINS,
    PLOTLY,
    PYODIDE,
    download,
    fault_of,
    node_program,
)

# Of no use in a worker that does arithmetic.
SPARE_MODULES = r"""
    _pydatetime _pyio _pyrepl argparse bdb cmd compileall configparser doctest email ftplib http imaplib
    mailbox mimetypes modulefinder multiprocessing optparse pdb pickletools plistlib poplib profile pstats
    pydoc smtplib socketserver sqlite3 symtable tarfile tomllib trace tracemalloc unittest uuid wave wsgiref
    xml xmlrpc zoneinfo asyncio/(windows|proactor)_\w+ concurrent/futures/process importlib/metadata
    encodings/(cp(?!437)|iso|mac|koi)\w+ logging/(config|handlers) pyodide/console urllib/request
"""
SPARE_LIBRARY = re.compile(f"({'|'.join(SPARE_MODULES.split())})[/.]")
SPARE_NUMPY = re.compile(r"/(tests|testing|f2py|fft|_pyinstaller|_examples)/|(_tests|conftest|lapack_lite)\.")
# All that lessons/web/editor.js uses of CodeMirror.
EDITOR_NAMES = """
export { defaultKeymap, history, historyKeymap, indentLess, indentMore } from "@codemirror/commands";
export { pythonLanguage } from "@codemirror/lang-python";
export { bracketMatching, indentOnInput, indentUnit, syntaxHighlighting } from "@codemirror/language";
export { Compartment } from "@codemirror/state";
export { Decoration, EditorView, keymap, lineNumbers } from "@codemirror/view";
export { classHighlighter } from "@lezer/highlight";
"""
BUNDLE = "names.js --bundle --minify --global-name=CodeMirror --outfile=editor.js"
IN_PYODIDE = """
import { loadPyodide } from "./node_modules/pyodide/pyodide.mjs";
const python = await loadPyodide({ env: { PYTHONNODEBUGRANGES: "1" } });  // bytecode is a fifth smaller
python.mountNodeFS("/work", "sources");
python.runPython(process.argv[2]);
"""
# Most of Python's start goes on compiling its library. Only the same Python can do that ahead.
COMPILE = """
import compileall
assert compileall.compile_dir("/work", stripdir="/work", prependdir="/lib", legacy=True, optimize=2, quiet=1,
                              invalidation_mode=compileall.py_compile.PycInvalidationMode.UNCHECKED_HASH)
"""
NOTICE = """Python for the browser, and what comes with it. These keep their own licences.

Pyodide {}: Mozilla Public License 2.0. Its source is at https://github.com/pyodide/pyodide.
It holds CPython, under the Python Software Foundation License.
"""


def build(scratch: Path) -> dict[str, bytes]:
    """Each file by its name. `scratch` is an empty folder to work in."""
    packages = {}
    for done, pin in enumerate(PINS):
        progress.report("Fetching", done / (len(PINS) + 1))
        packages[pin] = files_of(download(pin, scratch / pin.name))
    pyodide, numpy, plotly, temml = (packages[pin] for pin in (PYODIDE, NUMPY, PLOTLY, FORMULAS))
    for pin in (PYODIDE, BUNDLER, *EDITOR):
        _write(scratch / "node_modules" / pin.name, packages[pin])
    library = files_of(scratch / "node_modules/pyodide/python_stdlib.zip")
    sources = scratch / "sources"
    _write(sources / "python314.zip", {n: each for n, each in library.items() if not SPARE_LIBRARY.match(n)})
    _write(
        sources / "python3.14/site-packages", {n: e for n, e in numpy.items() if not SPARE_NUMPY.search(n)}
    )
    progress.report("Compiling", len(PINS) / (len(PINS) + 1))
    _write(scratch, {"run.mjs": IN_PYODIDE.encode(), "names.js": EDITOR_NAMES.encode()})
    _run_node(scratch, "run.mjs", COMPILE)
    _run_node(scratch, "node_modules/esbuild-wasm/bin/esbuild", *BUNDLE.split())
    small_numpy = zstd.compress(_compiled(sources / "python3.14/site-packages"), 19)  # a third less than gzip
    licences = [packages[pin]["LICENSE"] for pin in (*EDITOR, PLOTLY, FORMULAS)]
    licences += [numpy[name] for name in numpy if "-info/licenses/" in name]
    lock = json.loads(pyodide["pyodide-lock.json"]) | {"packages": {}}  # so none is sought on another host
    return {
        "pyodide.js": pyodide["pyodide.mjs"],  # not every host knows that .mjs is a script
        "pyodide.asm.js": pyodide["pyodide.asm.mjs"],
        f"pyodide-lock.json{PACKED}": packed(json.dumps(lock).encode()),
        f"pyodide.asm.wasm{PACKED}": packed(pyodide["pyodide.asm.wasm"]),
        f"python_stdlib.zip{PACKED}": packed(_compiled(sources / "python314.zip")),
        f"numpy.zip.zst{PACKED}": packed(small_numpy),
        "editor.js": (scratch / "editor.js").read_bytes(),
        "plotly.js": plotly["plotly-basic.min.js"],
        **{name: temml[f"dist/{name}"] for name in ("temml.min.js", "Temml-Local.css", "Temml.woff2")},
        "licences.txt": b"\n\n".join([NOTICE.format(PYODIDE.version).encode(), *licences]),
    }


def files_of(archive: Path) -> dict[str, bytes]:
    if archive.suffix == ".tgz":
        with tarfile.open(archive) as package:
            files = ((member.name, package.extractfile(member)) for member in package)
            return {name.removeprefix("package/"): file.read() for name, file in files if file}
    with zipfile.ZipFile(archive) as wheel:
        return {name: wheel.read(name) for name in wheel.namelist() if not name.endswith("/")}


def _write(folder: Path, files: dict[str, bytes]) -> None:
    for name, content in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_bytes(content)


def _run_node(folder: Path, *arguments: str) -> None:
    if fault := fault_of([node_program("node"), *arguments], folder):
        raise InputError(f"Node.js failed. Check that it is version 26 or later. It said:\n{fault}")


def _compiled(folder: Path) -> bytes:
    paths = (path for path in folder.rglob("*") if path.suffix in (".pyc", ".so"))
    return zipped({path.relative_to(folder).as_posix(): path.read_bytes() for path in paths})
