"""Serves a Gymnasium environment with discrete actions to lab, over the protocol of docs/games.md:

lab fly train --circuit worm --game "exec:python tools/gymnasium/adapter.py CartPole-v1" --out worm.json
"""

import argparse
import json
import os
import sys
from typing import Any

# Replies keep the real stdout, and whatever a library prints goes to stderr.
replies = os.fdopen(os.dup(1), "w")
os.dup2(2, 1)

import gymnasium as gym
import numpy as np

UNBOUNDED = 1e30  # some environments write the largest float32 for infinity
SAMPLED_TICKS = 1000


def send(message: dict[str, Any]) -> None:
    print(json.dumps(message, allow_nan=False), file=replies, flush=True)


def flatten(env: gym.Env, observation: Any) -> list[float]:
    return gym.spaces.flatten(env.observation_space, observation).astype(float).tolist()


def typical_sizes(env: gym.Env) -> tuple[list[float], float]:
    """Each observation's root mean square and the largest reward in seeded random play, to one significant digit."""
    env.action_space.seed(0)
    env.reset(seed=0)
    observations, rewards = [], []
    for _ in range(SAMPLED_TICKS):
        observation, reward, terminated, truncated, _ = env.step(env.action_space.sample())
        observations.append(flatten(env, observation))
        rewards.append(abs(reward))
        if terminated or truncated:
            env.reset()
    sizes = [*np.sqrt(np.mean(np.square(observations), axis=0)), max(rewards)]
    *scales, reward_scale = (float(f"{size:.1g}") or 1.0 for size in sizes)
    return scales, reward_scale


def declare(env: gym.Env, options: argparse.Namespace) -> dict[str, Any]:
    if not isinstance(env.action_space, gym.spaces.Discrete):
        sys.exit(f"{options.id} has the actions {env.action_space}, and only Discrete ones can be played")
    box = gym.spaces.flatten_space(env.observation_space)
    scales, reward_scale = typical_sizes(env)
    observations = []
    for i, (low, high) in enumerate(zip(box.low.astype(float), box.high.astype(float))):
        bounded = -UNBOUNDED < low < high < UNBOUNDED
        extent = {"low": low, "high": high} if bounded else {"scale": options.scale or scales[i]}
        observations.append({"name": f"obs{i}", **extent})
    return {
        "protocol": 1,
        "name": options.id + (" " + json.dumps(options.kwargs, sort_keys=True) if options.kwargs else ""),
        "observations": observations,
        "actions": [str(env.action_space.start + i) for i in range(env.action_space.n)],
        "reward_scale": options.reward_scale or reward_scale,
        "score": options.score and dict(zip(("low", "high"), options.score)),
    }


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("id", help="such as CartPole-v1, or module:Name-v0 for an environment of your own")
    parser.add_argument("--kwargs", type=json.loads, default={}, help="arguments of gymnasium.make, as a JSON object")
    parser.add_argument("--scale", type=float, help="typical size of unbounded observations (default: measured)")
    parser.add_argument("--reward-scale", type=float, help="about the largest reward of a tick (default: measured)")
    parser.add_argument("--score", type=float, nargs=2, metavar=("LOW", "HIGH"), help="bounds of an episode's return")
    options = parser.parse_args()
    envs: list[gym.Env] = []

    def env_of(lane: int) -> gym.Env:
        while len(envs) <= lane:
            envs.append(gym.make(options.id, **options.kwargs))
        return envs[lane]

    def reset(lane: int, seed: int) -> dict[str, Any]:
        env = env_of(lane)
        return {"observation": flatten(env, env.reset(seed=seed)[0])}

    def step(lane: int, action: int) -> dict[str, Any]:
        env = envs[lane]
        observation, reward, terminated, truncated, _ = env.step(int(env.action_space.start) + action)
        ending = {"terminated": bool(terminated), "truncated": bool(truncated)}
        return {"observation": flatten(env, observation), "reward": float(reward), **ending}

    send(declare(env_of(0), options))
    for line in sys.stdin:
        request = json.loads(line)
        lanes = [reset(**item) for item in request.get("reset", [])]
        lanes += [step(**item) for item in request.get("step", [])]
        send({"id": request["id"], "lanes": lanes})
    for env in envs:
        env.close()


if __name__ == "__main__":
    main()
