"""The playground's forms, and the package packed up for the browser."""

import io
from base64 import b64encode
from pathlib import Path
from zipfile import ZIP_DEFLATED, ZipFile, ZipInfo

from markupsafe import Markup

import td_reference
from td_reference.homework.source.starter import EXERCISES, starter
from td_reference.homework.worksheets import EXAMPLES, example

from .markup import render

FIRST_WORKSHEET = """\
method = sarsa
alpha = 0.1
gamma = 1/2
actions = left, right
Q(A, left) = 1
Q(B) = 4, 12
episode: A, left, 1, B, left, 0

# This answer is wrong. Press Check to see why.
answer: Q(A, left) = 1.6
"""


def playground(panel: str) -> Markup:
    if panel == "worksheet":
        templates = {"a first worksheet": FIRST_WORKSHEET} | {
            name: example(name) for name in EXAMPLES
        }
    elif panel == "code":
        templates = {name: starter([name]) for name in EXERCISES}
    else:
        return render("playground", panel=panel, archive=archive())
    return render("playground", panel=panel, templates=templates)


def archive() -> str:
    """A zip of the package's source and of the code that answers the forms, in base 64."""
    package, site = Path(td_reference.__file__).parent, Path(__file__).parent
    sources = dict.fromkeys(sorted(package.rglob("*.py")), package.parent)
    sources |= {site / name: site.parent for name in ("__init__.py", "board.py", "in_browser.py")}
    file = io.BytesIO()
    with ZipFile(file, "w") as zipped:
        for path, root in sources.items():
            zipped.writestr(
                ZipInfo(path.relative_to(root).as_posix()), path.read_bytes(), ZIP_DEFLATED
            )
    return b64encode(file.getvalue()).decode()
