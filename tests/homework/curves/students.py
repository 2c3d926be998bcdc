"""Homework 6 and 7 as a student might write them, with no help from the package."""

from dataclasses import dataclass
from itertools import accumulate, product
from random import Random

ALPHAS = [k / 20 for k in range(2, 21)]
METHODS = ["sarsa", "expected_sarsa", "q_learning"]
MOVES = {"U": (-1, 0), "D": (1, 0), "L": (0, -1), "R": (0, 1)}
WIND = [0, 0, 0, 1, 1, 1, 2, 2, 1, 0]


@dataclass(frozen=True)
class Student:
    order: str = ""  # of the actions, if ties go to the first
    chooses_before_update: bool = False
    excludes_greedy: bool = False
    one_seed: bool = False  # for every α and method
    epsilon: float = 0.1
    cliff_ends: bool = False
    late_wind: bool = False
    swapped: tuple = ()

    def cliff(self, row, column, down, right):
        row, column = min(max(row + down, 0), 3), min(max(column + right, 0), 11)
        if row == 3 and 0 < column < 11:
            return -100, (3, 0), self.cliff_ends
        return -1, (row, column), (row, column) == (3, 11)

    def windy(self, row, column, down, right):
        entered = min(max(column + right, 0), 9)
        row = min(max(row + down - WIND[entered if self.late_wind else column], 0), 6)
        return -1, (row, entered), (row, entered) == (3, 7)

    def train(self, world, method, alpha, episodes, rng):
        """The return of each episode."""
        cells = list(
            product(range(4), range(12)) if world == self.cliff else product(range(7), range(10))
        )
        steps = {s: [world(*s, *MOVES[a]) for a in self.order or MOVES] for s in cells}
        Q = {s: [0.0] * 4 for s in cells}
        other = self.epsilon / (3 if self.excludes_greedy else 4)  # the chance of each other action

        def choose(q):
            best = max(q)
            greedy = q.index(best)
            if not self.order and q.count(best) > 1:
                greedy = rng.choice([a for a in range(4) if q[a] == best])
            return (greedy + rng.randint(1, 3)) % 4 if rng.random() < 3 * other else greedy

        early = method == "sarsa" or self.chooses_before_update
        for _ in range(episodes):
            s, a, total, done = (3, 0), choose(Q[3, 0]), 0, False
            while not done:
                reward, after, done = steps[s][a]
                q = Q[after]
                b = choose(q) if early else None
                if method == "expected_sarsa":
                    ahead = other * sum(q) + (1 - 4 * other) * max(q)
                else:
                    ahead = q[b] if method == "sarsa" else max(q)
                Q[s][a] += alpha * (reward + (0 if done else ahead) - Q[s][a])
                s, a, total = after, b if early else choose(q), total + reward
            yield total

    def homework_6(self, seed):
        """One run: the time steps that have passed at the end of each episode."""
        return list(accumulate(-G for G in self.train(self.windy, "sarsa", 0.5, 200, Random(seed))))

    def homework_7(self, seed):
        """One run: the mean return for each α and, within that, each method."""
        swap = dict(zip(self.swapped, reversed(self.swapped), strict=True))
        return [
            sum(self.train(self.cliff, swap.get(m, m), alpha, 100, Random(stream))) / 100
            for alpha in ALPHAS
            for m in METHODS
            for stream in [seed if self.one_seed else f"{seed} {alpha} {m}"]
        ]


def as_csv(homework, runs):
    means = [sum(point) / len(runs) for point in zip(*runs, strict=True)]
    if homework == 6:
        return "episode,steps\n" + "".join(f"{k},{t}\n" for k, t in enumerate(means, 1))
    rows = [[alpha, *means[3 * i : 3 * i + 3]] for i, alpha in enumerate(ALPHAS)]
    return "".join(",".join(map(str, row)) + "\n" for row in [["alpha", *METHODS], *rows])


CORRECT = {
    "as the book": Student(),
    "one seed for every α": Student(one_seed=True),
    "ties to the first of left, down, right, up": Student(order="LDRU"),
    "ties to the first of right, left, up, down": Student(order="RLUD"),
    "ties to the first, A′ before the update": Student(order="URDL", chooses_before_update=True),
    "exploration excludes the greedy action": Student(excludes_greedy=True),
}
# The homework, the student, and the mistake's name.
WRONG = {
    "cliff ends the episode": (7, Student(cliff_ends=True), "cliff-ends-episode"),
    "SARSA and Q-learning swapped": (7, Student(swapped=("sarsa", "q_learning")), "swapped-labels"),
    "the two SARSAs swapped": (7, Student(swapped=("sarsa", "expected_sarsa")), "swapped-labels"),
    "ε = 0.01": (7, Student(epsilon=0.01), "wrong-epsilon"),
    "ε = 0.05": (7, Student(epsilon=0.05), "wrong-epsilon"),
    "ε = 0.2": (7, Student(epsilon=0.2), "wrong-epsilon"),
    "wind from the wrong column": (6, Student(late_wind=True), "wind-from-destination"),
    "windy, ε = 0.01": (6, Student(epsilon=0.01), "wrong-epsilon"),
    "windy, ε = 0.2": (6, Student(epsilon=0.2), "wrong-epsilon"),
}
