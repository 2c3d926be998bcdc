"""The wrong half of the corpus: each is a right solution with one slip, and the slip's name."""

# ruff: noqa: E501

from pathlib import Path

CORPUS = Path(__file__).with_name("corpus")
RIGHT = sorted(path for path in CORPUS.iterdir() if path.is_file())

Q = "plain_q_learning.py"
UPDATE = "+= alpha * (reward + gamma * best - Q[state, action])"
BEST = "np.max(Q[next_state])"
SARSA = "old_gym_sarsa.py"
EXPECTED = "globals_expected_sarsa.py"
DOUBLE = "double_q_arrays.py"
STACKED = "double_q_stacked.py"
OURS = "starter_filled_in.py"
MC_RETURN = "G = sum(gamma**k * r for k, r in enumerate(rewards[t:]))"
N_STEP = "n_step_as_in_the_box.py"
BATCH = "batch_small_steps.py"

# The mistake, the file, and then each text to replace followed by its replacement.
FAULTS = [
    ("old-value-not-subtracted", Q, " - Q[state, action])", ")"),
    ("old-value-not-subtracted", "td0_random_walk.py", " - V[s])", ")"),
    ("target-sign", Q, UPDATE, "+= alpha * (-(reward + gamma * best) - Q[state, action])"),
    ("error-sign", Q, UPDATE, UPDATE.replace("+=", "-=")),
    ("no-step-size", Q, UPDATE, "= reward + gamma * best"),
    ("alpha-swapped", OURS, "(1 - alpha) * V[s] + alpha *", "alpha * V[s] + (1 - alpha) *"),
    ("gamma-left-out", Q, "gamma * best", "best"),
    ("gamma-left-out", "decaying_table_passed_in.py", "gamma * np.max", "0 * gamma + np.max"),
    ("gamma-left-out", BATCH, "gamma * V[S_next]", "V[S_next]"),
    ("gamma-on-difference", Q, "gamma * best - Q[state, action]", "gamma * (best - Q[state, action])"),
    ("argmax-as-value", Q, BEST, "np.argmax(Q[next_state])"),
    ("argmax-as-value", "agent_with_adapter.py", "[next_state].max()", "[next_state].argmax()"),
    ("same-action", Q, BEST, "Q[next_state, action]"),
    ("same-action", SARSA, "Q[s2][a2]", "Q[s2][a]"),
    ("integer-table", Q, "action_space.n))", "action_space.n), dtype=int)", UPDATE, "= Q[state, action] + " + UPDATE[3:]),
    ("epsilon-not-divided", EXPECTED, "EPSILON / n_actions", "EPSILON"),
    ("epsilon-swapped", EXPECTED, "EPSILON / n", "(1 - EPSILON) / n", "+= 1 - EPSILON", "+= EPSILON"),
    ("plain-average", EXPECTED, "np.dot(probs, row)", "row.mean()"),
    ("greedy-weight-on-action-taken", EXPECTED, "probs[np.argmax(row)]", "probs[action]"),
    ("greedy-weight-for-every-tie", EXPECTED, "probs[np.argmax(row)]", "probs[row == row.max()]"),
    ("max-in-expected-sarsa", EXPECTED, "np.dot(probs, row)", "row.max()"),
    ("next-action-in-expected-sarsa", OURS, "def expected_sarsa", "def unused", "def sarsa", "def expected_sarsa"),
    ("max-in-sarsa", SARSA, "Q[s2][a2]", "Q[s2].max()"),
    ("max-in-sarsa", OURS, "Q[s2][a2]", "max(Q[s2].values())"),
    ("max-in-sarsa", "own_windy_class.py", "Q[s2][a2]", "Q[s2].max()"),
    ("max-in-sarsa", "homework7.ipynb", "Q[s2, a2]", "Q[s2].max()"),
    ("expectation-in-sarsa", SARSA, "Q[s2][a2]", "Q[s2] @ chooser(s2)"),
    ("next-action-in-q-learning", SARSA, "sarsa(", "q_learning("),
    ("expectation-in-q-learning", EXPECTED, "run_expected_sarsa", "run_q_learning"),
    ("fresh-next-action", SARSA, "a = a2", "a = np.random.choice(4, p=chooser(s))"),
    ("fresh-next-action", OURS, "s, a = s2, a2", "s, a = s2, policy.choose(s2, Q[s2])"),
    ("action-never-advanced", SARSA, "            a = a2\n", ""),
    ("terminal-not-zero", "float32_optimistic.py", " * (1 - term)", ""),
    ("terminal-not-zero", "random_start_fixed_goal.py", "Q[37, :] = 0", "pass"),
    ("terminal-not-zero", "td0_random_walk.py", "V[0] = V[6] = 0", "pass"),
    ("time-limit-as-terminal", Q, "0 if terminated", "0 if terminated or truncated"),
    ("time-limit-as-terminal", "flat_dict_sarsa.py", "0.0 if ended", "0.0 if ended or cut"),
    ("reward-from-wrong-step", Q, "done = False", "done, last = False, 0", "(reward +", "(last +", "state = next_state", "state, last = next_state, reward"),
    ("reward-from-wrong-step", N_STEP, "* rewards[i] for", "* rewards[i - 1] for"),
    ("bootstraps-from-same-state", Q, BEST, "np.max(Q[state])"),
    ("state-never-advanced", Q, "            state = next_state\n", ""),
    ("state-never-advanced", "td_prediction_policy.py", " / (1 + 0.1 * k)", "", "            state = next_state\n", ""),
    ("last-step-not-updated", Q, "            best =", "            if terminated:\n                break\n            best ="),
    ("old-table", Q, "done = False", "done, old = False, Q.copy()", BEST, "np.max(old[next_state])"),
    ("max-from-zero", Q, BEST, "max(0, *Q[next_state])"),
    ("max-over-illegal-actions", "own_tables_our_signature.py", "max(Q[S_next].values())", 'max(Q[S_next].get(a, 0 if isinstance(initial, dict) else initial) for a in Q[env.states[0]])'),
    ("never-explores", Q, "np.random.rand() < epsilon", "np.random.randint(1, 100) < epsilon"),
    ("never-explores", "own_tables_our_signature.py", "policy.choose(S, Q[S])", "max(Q[S], key=Q[S].get)"),
    ("always-explores", Q, "np.random.rand() < epsilon", "np.random.randint(0, 1) < epsilon"),
    ("always-explores", "decaying_table_passed_in.py", "random.random() > epsilon", "random.random() < epsilon"),
    ("no-updates", Q, "Q[state, action] " + UPDATE, "new = Q[state, action] + " + UPDATE[3:]),
    ("shared-rows", "others_only_expected_sarsa.py", " for _ in range(env.observation_space.n)]", "] * env.observation_space.n"),
    ("double-other-max", DOUBLE, "argmax(Q1[s2])", "argmax(Q2[s2] )", "argmax(Q2[s2])", "argmax(Q1[s2])"),
    ("double-own-max", STACKED, "Q[1 - i, s2,", "Q[i, s2,"),
    ("double-argmax-in-same-state", DOUBLE, "argmax(Q1[s2])", "argmax(Q1[s])", "argmax(Q2[s2])", "argmax(Q2[s])"),
    ("double-updates-both", DOUBLE, "if np.random.rand() < 0.5:", "if True:", "else:\n", "if True:\n"),
    ("double-always-one-table", STACKED, "randint(2)", "randint(1)"),
    ("every-visit-for-first", OURS, "if first_visit and s in states[:t]", "if False"),
    ("every-visit-for-first", "mc_sample_average.py", "mc_prediction", "first_visit_mc", "not in states[:t]", "in states"),
    ("first-visit-for-every", OURS, "first_visit and s in", "s in"),
    ("last-visit", "mc_sample_average.py", "states[:t]", "states[t + 1:]"),
    ("start-state-only", OURS, "enumerate(states)", "enumerate(states[:1])"),
    ("past-rewards", OURS, "rewards[t:]", "rewards[: t + 1]"),
    ("past-rewards", "mc_backward.py", "reversed(trajectory)", "trajectory"),
    ("discount-off-by-one", OURS, "gamma**k", "gamma ** (k + 1)"),
    ("discount-off-by-one", N_STEP, "(i - tau - 1)", "(i - tau)"),
    ("n-step-gamma-not-raised", N_STEP, "gamma**n", "gamma"),
    ("n-step-discounts-reversed", N_STEP, "(i - tau - 1)", "(end - i)"),
    ("n-step-tail-not-updated", N_STEP, "if tau == T - 1", "if t == T - 1"),
    ("one-step-target", "td0_random_walk.py", "def td0", "def monte_carlo"),
    ("return-in-td", "mc_sample_average.py", "mc_prediction", "td_zero", "returns = defaultdict(list)", "V, alpha = defaultdict(float), 0.1", "returns[states[t]].append(G)", "V[states[t]] += alpha * (G - V[states[t]])", "{s: sum(gs) / len(gs) for s, gs in returns.items()}", "V"),
]  # fmt: skip


def faulty(file, *edits):
    text = (CORPUS / file).read_text(encoding="utf-8")
    for old, new in zip(edits[::2], edits[1::2], strict=True):
        assert old in text, f"{file} no longer has {old!r}"
        text = text.replace(old, new)
    return text
