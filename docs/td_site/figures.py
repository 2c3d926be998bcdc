"""The package's experiments as inline pictures that follow the page's colours."""

import io
import re
from functools import cache

import matplotlib
from markupsafe import Markup

from td_reference.experiments import stored
from td_reference.experiments.plotting import draw

from .markup import render


@cache
def figure(name: str) -> Markup:
    result = stored(name)
    file = io.StringIO()
    with matplotlib.rc_context({"svg.fonttype": "none", "svg.hashsalt": "td_reference"}):
        draw(result).savefig(file, format="svg", transparent=True, metadata={"Date": None})
    return render("figure", result=result, name=name, svg=inline(file.getvalue(), name))


def inline(svg: str, name: str) -> Markup:
    """Drop what would leak into the page, and keep ids apart from those of other figures."""
    svg = re.sub(r"<(metadata|style)\b.*?</\1>", "", svg[svg.index("<svg") :], flags=re.DOTALL)
    svg = re.sub(r'(id="|href="#|url\(#)', rf"\1{name}-", svg)
    return Markup(svg.replace("#000000", "currentColor"))
