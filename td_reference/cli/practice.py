"""td-reference practice: make a fresh problem, or its answer key."""

import argparse
import random

from ..homework.solver import METHODS
from ..homework.worksheets import practice


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("method", metavar="METHOD", help=f"one of {', '.join(METHODS)}")
    parser.add_argument("--seed", type=int, help="the problem's number (default: a new one)")
    parser.add_argument(
        "--key", action="store_true", help="fill in the answers, and list what each mistake gives"
    )


def run(arguments: argparse.Namespace) -> int:
    if arguments.key and arguments.seed is None:
        raise ValueError("--key needs the --seed of the problem, which is on its first line")
    seed = random.randrange(100_000) if arguments.seed is None else arguments.seed
    print(practice(arguments.method, seed, key=arguments.key), end="")
    return 0
