"""What the check of one function comes to, and the report on a whole file."""

from collections.abc import Sequence
from textwrap import indent
from typing import Literal, NamedTuple

from ..report import Report, Status

Verdict = Literal["right", "wrong", "not written", "not checked"]

ADAPTER = """\
Add a function like this one, named for its method, that trains on the `env` it is given:

    def q_learning(env, episodes, alpha, gamma, epsilon):
        agent = Agent(env.observation_space.n, env.action_space.n, alpha, gamma, epsilon)
        for _ in range(episodes):
            state, _ = env.reset()
            terminated = truncated = False
            while not (terminated or truncated):
                action = agent.act(state)
                next_state, reward, terminated, truncated, _ = env.step(action)
                agent.update(state, action, next_state, reward)
                state = next_state
        return agent.Q

For a script, indent its training loop under that first line, and end with `return Q`.
See docs/guides/check-code.md#adapters"""


WRAPPER = """\
Add a function that calls yours with what it needs, and name it with --function:

    def adapter(env, episodes, alpha, gamma, epsilon):
        return {}(env, ...)

It must work on any env with numbered states and actions. See docs/guides/check-code.md#adapters"""


class Finding(NamedTuple):
    function: str
    verdict: Verdict
    message: str = ""  # one line
    detail: str = ""
    place: str | None = None  # "line 12", or "code cell 3, line 2"
    mistakes: Sequence[str] = ()  # their names in the catalogue
    notes: Sequence[str] = ()  # conventions, and what was assumed

    @property
    def headline(self) -> str:
        place = f" ({self.place})" if self.place else ""
        return f"{self.function}: {self.verdict}{place}{f': {self.message}' * bool(self.message)}"

    @property
    def text(self) -> str:
        parts = [self.detail, "\n".join(f"Note: {note}" for note in self.notes)]
        return "\n".join([self.headline, *(indent(part, "    ") for part in parts if part)])


def report(findings: Sequence[Finding]) -> Report:
    """Wrong if any function is. Right only if some function is, and none went unchecked."""
    verdicts = [finding.verdict for finding in findings]
    if "wrong" in verdicts:
        status = Status.WRONG
    elif "right" in verdicts and "not checked" not in verdicts:
        status = Status.RIGHT
    else:
        status = Status.UNUSABLE
    summary = ", ".join(f"{verdicts.count(v)} {v}" for v in dict.fromkeys(verdicts))
    troubles = [f.headline for v in ("wrong", "not checked") for f in findings if f.verdict == v]
    text = "\n".join(f.text + "\n" * ("\n" in f.text) for f in findings).rstrip()
    if len(findings) > 1:
        text += f"\n\n{summary}"
        summary = "; ".join([summary, *troubles[:1]])
    else:
        summary = findings[0].headline
    data = [f._asdict() | {"mistakes": list(f.mistakes), "notes": list(f.notes)} for f in findings]
    return Report(status, summary, text, data)
