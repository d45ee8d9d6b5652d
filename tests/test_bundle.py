"""Modules joined into one script behave as they would in a browser."""

import shutil
import subprocess

import pytest

from playground.player import bundle


def written(folder, **modules):
    for name, text in modules.items():
        (folder / f"{name}.js").write_text(text)
    return folder / "main.js"


@pytest.mark.skipif(not shutil.which("node"), reason="needs Node.js")
def test_a_bundle_prints_what_its_modules_print(tmp_path):
    entry = written(
        tmp_path,
        main='import { twice } from "./a.js";\nimport {\n  one,\n} from "./z.js";\nconst own = 3;\n'
        "export default function () {}\nconsole.log(twice(), one, own);",
        a='import { one } from "./z.js";\nconst own = 2 * one;\nexport function twice() { return own; }',
        z='console.log("once");\nexport const one = 1;',
    )
    (tmp_path / "package.json").write_text('{"type": "module"}')
    (tmp_path / "classic.cjs").write_text(bundle.script(entry))
    (tmp_path / "joined.js").write_text(bundle.module(entry))
    for name in ("main.js", "classic.cjs", "joined.js"):
        assert subprocess.check_output(["node", tmp_path / name], text=True) == "once\n2 1 3\n"


@pytest.mark.parametrize(
    ("text", "complaint"),
    [
        ('import * as all from "./a.js";', "cannot be bundled"),
        ('import { a } from "./a.js";', "imports itself"),
    ],
)
def test_what_cannot_be_joined_is_refused(tmp_path, text, complaint):
    with pytest.raises(ImportError, match=complaint):
        bundle.script(written(tmp_path, main=text, a='import { b } from "./main.js";'))
