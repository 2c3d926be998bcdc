import inspect
from pathlib import Path

from td_reference import q_learning


def test_the_readme_shows_the_real_q_learning():
    body = inspect.getsource(q_learning).rpartition('"""\n')[2]
    assert body in (Path(__file__).parents[2] / "README.md").read_text(encoding="utf-8")
