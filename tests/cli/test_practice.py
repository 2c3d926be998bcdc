from td_reference.cli import main


def test_a_new_problem_gives_the_seed_that_its_key_needs(capsys):
    assert main(["practice", "TD(0)"]) == 0
    problem = capsys.readouterr().out
    seed = problem.splitlines()[0].split()[-1]
    assert main(["practice", "td0", "--seed", seed, "--key"]) == 0
    key = capsys.readouterr().out
    assert key.startswith(problem.partition("?")[0])
    assert "?" in problem and "?" not in key


def test_a_key_needs_a_seed_and_a_method_must_exist(capsys):
    assert main(["practice", "td0", "--key"]) == 2
    assert main(["practice", "sarssa"]) == 2
    errors = capsys.readouterr().err
    assert "--seed" in errors and "Did you mean sarsa" in errors
