"""The arena: seeded duplicate matches between bots, with 95% intervals."""

from bots.arena.command import add_arguments, run

__all__ = ["add_arguments", "run"]
