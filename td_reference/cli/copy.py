"""`td-reference copy NAME`: print one algorithm as a module that runs alone."""

from argparse import ArgumentParser, Namespace

from ..homework.source.pseudocode import ALGORITHMS
from ..homework.source.standalone import standalone


def add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument("name", metavar="NAME", help=f"one of: {', '.join(ALGORITHMS)}")
    parser.add_argument(
        "--gymnasium", action="store_true", help="include from_gymnasium, the Gymnasium adapter"
    )


def run(args: Namespace) -> int:
    print(standalone(args.name, gymnasium=args.gymnasium), end="")
    return 0
