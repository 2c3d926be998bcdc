"""Pseudocode beside the real source, line for line."""

import re
from collections.abc import Callable
from typing import Any

from markupsafe import Markup, escape
from pygments import highlight
from pygments.formatters import HtmlFormatter
from pygments.lexers import PythonLexer

from td_reference.homework.source.pseudocode import ALGORITHMS, read_lines, signature
from td_reference.homework.source.standalone import standalone

from .markup import render

SUBSCRIPTS = str.maketrans("ₐₜₕᵢ₀₁₂₊", "athi012+")


def box(name: str, method: str = "") -> Markup:
    """The box of an algorithm, or of one method of a class."""
    function = getattr(ALGORITHMS[name], method) if method else ALGORITHMS[name]
    return render(
        "box",
        title=f"{name}.{method}" if method else name,
        signature=coloured(signature(function)),
        lines=lines_of(function),
        module=standalone(name),
    )


def lines_of(function: Callable[..., Any]) -> list[dict[str, Any]]:
    return [
        line._asdict() | {"code": coloured(line.code), "pseudocode": typeset(line.pseudocode)}
        for line in read_lines(function)
    ]


def coloured(code: str) -> Markup:
    return Markup(highlight(code, PythonLexer(), HtmlFormatter(nowrap=True)).strip())


def typeset(pseudocode: str) -> Markup:
    """Real subscripts: many fonts lack the subscript letters."""
    html = re.sub(
        "[ₐₜₕᵢ₀₁₂₊]+", lambda m: "_" + m[0].translate(SUBSCRIPTS), str(escape(pseudocode))
    )
    return Markup(re.sub(r"_([\w+]+)", r"<sub>\1</sub>", html))
