import td_reference as td

grid = td.Gridworld(
    2, 3, start=(0, 0), goals=[(0, 2)], walls=[(0, 1)], moves=["down", "right", "up"]
)
V = td.value_iteration(grid, gamma=1)
Q = td.action_values(grid, V, gamma=1)


def test_v_prints_as_the_grid():
    assert td.format_values(grid, V, digits=1).splitlines() == [
        "-4.0     #     G",
        "-3.0  -2.0  -1.0",
    ]


def test_q_prints_as_a_grid_for_each_action():
    assert td.format_values(grid, Q, digits=0).split("\n\n")[1] == "right\n-5   #   G\n-3  -2  -2"


def test_a_policy_prints_as_arrows_with_its_ties():
    tied = Q | {(0, 0): {"down": 0, "right": 0, "up": -1}}
    assert td.format_policy(grid, tied).splitlines() == ["↓→  #  G", " →  →  ↑"]
    assert td.format_policy(grid, tied, ties=["right"]).splitlines()[0] == "→  #  G"


def test_off_a_grid_each_state_has_a_line():
    env = td.MaximizationBias(arms=1)
    Q = td.action_values(env, {}, gamma=1)
    assert td.format_values(env, Q).splitlines() == [
        "   left  right      0",
        "A  0.00   0.00",
        "B               -0.10",
    ]
    assert td.format_policy(env, Q).splitlines() == ["A  left, right", "B            0"]
