"""The game as a PettingZoo environment, for reinforcement learning."""

from importlib.util import find_spec

if not find_spec("pettingzoo"):
    raise ModuleNotFoundError(
        "monocalc.rl needs PettingZoo, which comes with the extra rl. "
        "In a clone of monocalc, run: pip install '.[rl]'",
        name="pettingzoo",
    )

from monocalc.rl.environment import env

__all__ = ["env"]
