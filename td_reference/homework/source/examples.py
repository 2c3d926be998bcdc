"""The small example at the foot of each copied module."""

from ...algorithms.notation import TERMINAL, Action, Number, Outcome, State


class Corridor:
    """Three cells in a row. Every step costs 1, and leaving on the right ends the episode."""

    states = (0, 1, 2)
    truncated = False  # an environment with a time limit sets this when the time is up

    def actions(self, S: State) -> list[Action]:
        return ["left", "right"]

    def reset(self) -> State:
        self.S: State = 0
        return self.S

    def step(self, A: Action) -> tuple[Number, State]:
        self.S = self.move(self.S, A)
        return -1, self.S

    def outcomes(self, S: State, A: Action) -> list[Outcome]:
        return [(1, -1, self.move(S, A))]  # probability, R, S′

    def afterstate(self, S: State, A: Action) -> State:
        return f"moved to {self.move(S, A)}"

    def move(self, S: State, A: Action) -> State:
        if A == "left":
            return max(S - 1, 0)
        return S + 1 if S < 2 else TERMINAL


CONTROL = """\
random.seed(0)
Q = NAME(Corridor(), EpsilonGreedy(0.1), alpha=0.5, gamma=1, episodes=100)
for S in Corridor.states:
    print(S, Q[S])
"""
DOUBLE = """\
random.seed(0)
Q1, Q2 = NAME(Corridor(), EpsilonGreedy(0.1), alpha=0.5, gamma=1, episodes=100)
for S in Corridor.states:
    print(S, Q1[S], Q2[S])
"""
PREDICTION = 'print(NAME(Corridor(), lambda S: "right", alpha=0.5, gamma=1, episodes=100))'
BATCH = """\
batch = [[("A", None, 0, "B"), ("B", None, 0, TERMINAL)]]  # each step is (S, A, R, S′)
batch += [[("B", None, R, TERMINAL)] for R in (1, 1, 1, 1, 1, 1, 0)]
print(NAME(batch, gamma=1.0))
"""
EPISODE = (
    'episode = [("A", None, 1, "B"), ("B", None, 4, TERMINAL)]  # each step is (S, A, R, S′)\n'
)
EVALUATION = 'print(NAME(Corridor(), lambda S: {"left": 0.5, "right": 0.5}, gamma=1))'

# NAME stands for the algorithm.
EXAMPLES = {
    "td_zero": PREDICTION,
    "monte_carlo": PREDICTION,
    "n_step_td": PREDICTION.replace("alpha", "n=2, alpha"),
    "off_policy_td_zero": """\
def always_right(S):
    return {"right": 1}

def toss_a_coin(S):
    return {"left": 0.5, "right": 0.5}

random.seed(0)
print(NAME(Corridor(), always_right, toss_a_coin, alpha=0.1, gamma=1, episodes=100))
""",
    "generate_episode": 'print(NAME(Corridor(), lambda S: "right"))',
    "returns": EPISODE + "print(NAME(episode, gamma=0.5))",
    "td_errors": EPISODE + 'print(NAME(episode, {"A": 2, "B": 3}, gamma=0.5))',
    "batch_td": BATCH,
    "batch_monte_carlo": BATCH,
    "certainty_equivalence": BATCH,
    "EpsilonGreedy": """\
random.seed(0)
policy, q = NAME(0.2), {"left": 4, "right": 8}
print(policy.probabilities("A", q))
print([policy.choose("A", q) for _ in range(10)])
""",
    "sarsa": CONTROL,
    "q_learning": CONTROL,
    "expected_sarsa": CONTROL,
    "double_q_learning": DOUBLE,
    "double_expected_sarsa": DOUBLE,
    "afterstate_td": """\
random.seed(0)
print(NAME(Corridor(), EpsilonGreedy(0.1), alpha=0.5, gamma=1, episodes=100))
""",
    "expectimax": "print(NAME(Corridor(), 0, gamma=1, depth=5))",
    "policy_evaluation": EVALUATION,
    "exact_policy_evaluation": EVALUATION,
    "value_iteration": "print(NAME(Corridor(), gamma=1))",
    "action_values": "print(NAME(Corridor(), {0: -3, 1: -2, 2: -1}, gamma=1))",
    "dijkstra": "print(NAME(Corridor(), 0))",
}
