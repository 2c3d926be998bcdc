"""td-reference solve: work a worksheet, or a built-in example, update by update."""

import argparse
import json
import sys
from pathlib import Path

from ..homework.worksheets import EXAMPLES, example, solve
from ..homework.worksheets.lines import LONGEST_TEXT


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "file",
        metavar="FILE",
        nargs="?",
        help="a worksheet, - for standard input, or an example's name; leave it out to list those",
    )
    parser.add_argument("--method", help="use this method, or several with commas between")
    parser.add_argument(
        "--format",
        choices=["text", "markdown", "json", "worksheet"],
        default="text",
        help="worksheet prints an example unsolved, to edit (default: text)",
    )


def run(arguments: argparse.Namespace) -> int:
    if arguments.file is None:
        print("Give a worksheet file, or one of these examples:")
        print("\n".join(f"  {name:23}{title}" for name, title in EXAMPLES.items()))
        return 0
    text = read(arguments.file)
    if arguments.format == "worksheet":
        if arguments.method:
            raise ValueError("--format worksheet prints it as it is. Edit its method line instead")
        print(text, end="")
        return 0
    worked = solve(text, method=arguments.method)
    if arguments.format == "json":
        print(json.dumps(worked.data(), ensure_ascii=False))
    else:
        print(worked.markdown() if arguments.format == "markdown" else worked.text())
    return 0


def read(name: str) -> str:
    if name != "-" and not Path(name).is_file() and name.lower() in EXAMPLES:
        return example(name.lower())
    try:
        with open(sys.stdin.fileno() if name == "-" else name, encoding="utf-8-sig") as file:
            return file.read(LONGEST_TEXT + 1)  # enough to tell that it is too long
    except FileNotFoundError:
        raise ValueError(
            f"{name} is neither a file nor an example: {', '.join(EXAMPLES)}"
        ) from None
    except UnicodeDecodeError:
        raise ValueError(f"{name} is not UTF-8 text. Save it as plain text, in UTF-8") from None
