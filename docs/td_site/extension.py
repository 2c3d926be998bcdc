"""The Markdown extension: `{{ call(...) }}` runs at build time, and LaTeX becomes MathML."""

import re
from html import unescape
from typing import Any
from xml.etree.ElementTree import Element

from markdown import Markdown
from markdown.extensions import Extension
from markdown.preprocessors import Preprocessor
from markdown.treeprocessors import Treeprocessor
from markupsafe import Markup
from math_core import LatexToMathML

from . import backups, boxes, figures, playground, steppers, tables, worlds

COMPONENTS = {
    component.__name__: component
    for component in (
        backups.backups, boxes.box, figures.figure, playground.playground, steppers.stepper,
        tables.algorithm_table, tables.worked, worlds.world,
    )
}  # fmt: skip
CALL = re.compile(r"\{\{ (\w+\(.*?\)) \}\}")
MATHS = LatexToMathML(macros={"E": r"\mathbb{E}", "argmax": r"\operatorname*{arg\,max}"})


class Components(Preprocessor):
    """A component returns HTML as `Markup`, or Markdown as a plain string."""

    def run(self, lines: list[str]) -> list[str]:
        return "\n".join(CALL.sub(self.expand, line) for line in lines).split("\n")

    def expand(self, call: re.Match[str]) -> str:
        result = eval(call[1], dict(COMPONENTS))
        if isinstance(result, Markup):
            return self.md.htmlStash.store(str(result))
        return str(result).replace("\n", "\n" + " " * call.start())


class Maths(Treeprocessor):
    def run(self, root: Element) -> None:
        for element in root.iter():
            if element.get("class") == "arithmatex":
                latex = unescape(element.text or "")[2:-2]
                latex = latex.replace("'", r"\text{′}")  # as a superscript it is tiny, and too high
                mathml = MATHS.convert_with_local_state(latex, displaystyle=element.tag == "div")
                element.text = self.md.htmlStash.store(mathml)
                element.set("class", "maths")


class SiteExtension(Extension):
    def extendMarkdown(self, md: Markdown) -> None:
        md.preprocessors.register(
            Components(md), "components", 24
        )  # after code fences are set aside
        md.treeprocessors.register(Maths(md), "maths", 15)  # after inline maths is found


def makeExtension(**options: Any) -> SiteExtension:
    return SiteExtension(**options)
