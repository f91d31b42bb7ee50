"""Who plays, where, and for how long."""

from typing import NamedTuple


class Scenario(NamedTuple):
    tables: tuple[tuple[int, int], ...]  # the people and the seats at each; bots take the rest
    evenings: int  # each with its own seed, and a bot that has just started
    deals: int = 5  # an evening; in Le Truc, whole games
    game: str = "kakajale"
    panels: int = 0  # people at each table who play from an in-group panel
    chat_per_minute: float = 4
    scrolls_to_panel: bool = True  # or else uses the board whenever the panel is above it
    live: bool = False  # everyone plays on the live table
    solo: bool = False
    thinks: bool = True
    turn_seconds: float | None = None  # that everyone takes over every turn, instead of their usual time
    pass_seconds: float | None = None  # that everyone takes over a pass, instead of their usual time
    waits: bool = False  # for an automatic pass, instead of tapping Pass
    queuers: int = 0  # people at each table who tap Pass ahead of their turn
    open_skip: bool = False  # the group's setting


_FIVE, _TWO_TABLES, _ALONE, _PAIR = ((5, 5),), ((4, 4), (3, 4)), ((1, 4),), ((2, 2),)

SCENARIOS = {
    "five": Scenario(_FIVE, evenings=16),
    "five-quiet": Scenario(_FIVE, evenings=8, chat_per_minute=0),
    "five-1-panel": Scenario(_FIVE, evenings=6, panels=1),
    "five-5-panels": Scenario(_FIVE, evenings=16, panels=5),
    "five-5-panels-no-scrolling": Scenario(_FIVE, evenings=2, panels=5, scrolls_to_panel=False),
    "two-tables": Scenario(_TWO_TABLES, evenings=2),
    "two-tables-panels": Scenario(_TWO_TABLES, evenings=2, panels=3),
    "solo": Scenario(_ALONE, evenings=8, chat_per_minute=0, solo=True),
    "solo-no-thinking": Scenario(_ALONE, evenings=8, chat_per_minute=0, solo=True, thinks=False),
    "five-open-skip": Scenario(_FIVE, evenings=16, open_skip=True),
    "five-5-panels-open-skip": Scenario(_FIVE, evenings=16, panels=5, open_skip=True),
    "truc": Scenario(_PAIR, evenings=4, game="truc"),
    "truc-panels": Scenario(_PAIR, evenings=4, game="truc", panels=2),
    # The second evening, whose people outrun the group's budget.
    "fast": Scenario(_FIVE, evenings=4, turn_seconds=2),
    "fast-1-panel": Scenario(_FIVE, evenings=4, turn_seconds=2, panels=1),
    "fast-5-panels": Scenario(_FIVE, evenings=4, turn_seconds=2, panels=5),
    "fast-truc": Scenario(_PAIR, evenings=4, game="truc", turn_seconds=2),
    "fast-truc-panels": Scenario(_PAIR, evenings=4, game="truc", turn_seconds=2, panels=2),
}
# Other ways of passing, for the observer.
PASSING = {
    "waiting": Scenario(_FIVE, evenings=10, waits=True),
    "1s": Scenario(_FIVE, evenings=10, pass_seconds=1),
    "1s-waiting": Scenario(_FIVE, evenings=10, pass_seconds=1, waits=True),
    "12s": Scenario(_FIVE, evenings=10, pass_seconds=12),
    "12s-waiting": Scenario(_FIVE, evenings=10, pass_seconds=12, waits=True),
    "queuing": Scenario(_FIVE, evenings=10, queuers=3),
    "queuing-waiting": Scenario(_FIVE, evenings=10, queuers=3, waits=True),
    "live": Scenario(_FIVE, evenings=10, live=True),
    "live-waiting": Scenario(_FIVE, evenings=10, live=True, waits=True),
    "live-queuing": Scenario(_FIVE, evenings=10, live=True, queuers=3),
}
SCENARIOS |= PASSING
