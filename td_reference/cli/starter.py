"""`td-reference starter [NAME...]`: print a file of functions to fill in."""

from argparse import ArgumentParser, Namespace

from ..homework.source.starter import EXERCISES, starter


def add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument(
        "names", metavar="NAME", nargs="*", help=f"by default all of: {', '.join(EXERCISES)}"
    )


def run(args: Namespace) -> int:
    print(starter(args.names or EXERCISES), end="")
    return 0
