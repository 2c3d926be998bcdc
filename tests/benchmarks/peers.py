"""The same work in other packages. Their environments are built outside the timed call."""

import gymnasium
from bettermdptools.algorithms.rl import RL
from introrl.agent_supt.state_value_coll import StateValueColl
from introrl.black_box_sims.cliff_walking import CliffWalkingSimulation
from introrl.mdp_data.random_walk_mrp import get_random_walk
from introrl.policy import Policy
from introrl.td_funcs.expected_sarsa_eps_greedy import expected_sarsa_eps_greedy
from introrl.td_funcs.qlearning_epsilon_greedy import qlearning_epsilon_greedy
from introrl.td_funcs.sarsa_epsilon_greedy import sarsa_epsilon_greedy
from introrl.td_funcs.td0_prediction import td0_prediction

INTRORL = {
    "sarsa": sarsa_epsilon_greedy,
    "q_learning": qlearning_epsilon_greedy,
    "expected_sarsa": expected_sarsa_eps_greedy,
}


def introrl_settings(episodes):
    """Exactly this many whole episodes, with nothing printed."""
    return {
        "min_num_episodes": episodes, "max_num_episodes": episodes, "max_abserr": 0,
        "max_episode_steps": 100_000, "gamma": 1.0, "do_summ_print": False, "show_banner": False,
        "show_last_change": False, "pcent_progress_print": 0,
    }  # fmt: skip


def introrl_cliff(method, episodes):
    cliff = CliffWalkingSimulation()
    return lambda: INTRORL[method](cliff, epsilon=0.1, alpha=0.5, **introrl_settings(episodes))


def introrl_walk(episodes):
    walk = get_random_walk()
    policy = Policy(environment=walk)
    settings = introrl_settings(episodes) | {"alpha": 0.1, "result_list": None}
    return lambda: td0_prediction(policy, StateValueColl(walk), **settings)


def bettermdptools_cliff(method, episodes):
    learn = getattr(RL(gymnasium.make("CliffWalking-v1").unwrapped), method, None)
    return learn and (
        lambda: learn(
            gamma=1.0, n_episodes=episodes,
            init_alpha=0.5, min_alpha=0.5, init_epsilon=0.1, min_epsilon=0.1,
        )
    )  # fmt: skip
