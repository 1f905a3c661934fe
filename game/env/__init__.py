"""Gymnasium environments. Importing this registers `Sidestep/Race-v0` and `Sidestep/Drift-v0`."""

try:
    import gymnasium
except ModuleNotFoundError as error:
    error.add_note('Sidestep\'s environments need the extra "gym": pip install ".[gym]"')
    raise

gymnasium.register("Sidestep/Race-v0", "game.env.environment:RaceEnv")
gymnasium.register("Sidestep/Drift-v0", "game.env.environment:DriftEnv")
