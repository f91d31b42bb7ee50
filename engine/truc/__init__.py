"""Le Truc: two players bluff over three tricks. One state is one game to 12."""

from engine.truc.state import start

__all__ = ["start"]
