"""From a name on the command line to a bot."""

import sys
from importlib import import_module
from pathlib import Path

from bots import PACKAGES, Policy
from bots.arena.games import GAMES

LEARNER = "learner"


class ArenaError(Exception):
    """Something the user can put right, said in one line."""


def names(game: str) -> list[str]:
    package = PACKAGES[game]
    return [*package.LEVELS, *package.BASELINES, *([LEARNER] if GAMES[game].train_learner else [])]


def find(game: str, name: str) -> Policy:
    """A level, a baseline or the user's `module:function`."""
    package = PACKAGES[game]
    built_in = {**package.LEVELS, **package.BASELINES}
    if name in built_in:
        return built_in[name]
    if ":" in name:
        return _import_bot(name)
    if name in names(game):
        raise ArenaError(f"the {LEARNER} trains against its opponent, so name it first")
    raise ArenaError(f"{game} has no bot {name!r}: choose from {', '.join(names(game))} or module:function")


def _import_bot(name: str) -> Policy:
    module, _, function = name.partition(":")
    # An installed command, unlike `python -m`, does not look in the current directory.
    if str(Path.cwd()) not in sys.path:
        sys.path.append(str(Path.cwd()))
    try:
        bot: Policy = getattr(import_module(module), function)
    except Exception as error:
        raise ArenaError(f"cannot load {name}: {type(error).__name__}: {error}") from error
    if not callable(bot):
        raise ArenaError(f"{name} is not a function")
    return bot
