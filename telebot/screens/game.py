"""What screens need of a game, and how they name it."""

from collections.abc import Mapping, Sequence
from typing import Any, Protocol

from telebot.pictures import Pictures
from telebot.runtime.translations import Words
from telebot.screens.callbacks import NewTable
from telebot.screens.live import LiveGame
from telebot.screens.screen import Button, button
from telebot.screens.story import Narrator
from telebot.tables.game import GameRules

Keys = Sequence[Sequence[tuple[str, str]]]  # rows of (label, what it plays)


class GameScreens(Narrator, Protocol):
    """Functions marked HTML take escaped names; the rest are plain."""

    ICON: str
    RULE_PAGES: int
    ORDER_KEY: str  # of a reminder of the cards' order that stays in sight; empty for none

    def situation(self, public: Any, names: Sequence[str], words: Words) -> list[str]:
        """HTML: the seats, or the score and tricks."""

    def summary(self, public: Any, names: Sequence[str], words: Words) -> list[str]:
        """HTML: the situation in as few lines as will do, to leave room for a hand."""

    def prompt(self, public: Any, words: Words) -> str:
        """What the seat on turn has to do."""

    def final_places(self, public: Any, names: Sequence[str], words: Words) -> list[str]:
        """HTML: a line for each seat, from first to last."""

    def tally(self, first: int, last: int) -> str: ...

    def board_keys(self, public: Any, words: Words) -> Keys:
        """The moves that the seat on turn could make, for all the others know."""

    def panel_keys(self, view: Any, words: Words) -> Keys:
        """Exactly the legal moves."""

    def hand_keys(self, view: Any, words: Words) -> Keys:
        """Keys for any turn, which change only with the hand."""

    def move_label(self, move: str, words: Words, public: Any = None) -> str:
        """With `public`, as a move still to be made there."""

    def move_name(self, move: str, words: Words) -> str:
        """As it is said inside a sentence: "two kings"."""

    def hand(self, view: Any, words: Words) -> list[str]: ...

    def ask_count(self, view: Any, picked: str, words: Words) -> str: ...

    def lessons(self, view: Any) -> list[str]:
        """The rules that have come up so far in this game."""

    def rule_variables(self, rules: Mapping[str, Any], words: Words) -> dict[str, str | int]: ...


class ScreenGame(Protocol):
    rules: GameRules
    screens: GameScreens
    pictures: Pictures
    live: LiveGame

    @property
    def has_review(self) -> bool: ...

    def read_move(self, text: str, view: Any, /) -> list[str]:
        """The moves that the text could mean. It comes in lower case, with no accents or punctuation."""


class BoardWords(Words):
    """A reader's language, but with buttons, and the cards of a hand, spelt as on the board that they tap."""

    _BOARDS_OWN = ("rank-jack", "rank-knight", "rank-king", "set-label", "button-")

    def __init__(self, reader: Words, board: Words) -> None:
        vars(self).update(vars(reader))
        self._reader, self._board = reader, board

    def __call__(self, key: str, /, **variables: str | int) -> str:
        text = (self._board if key.startswith(self._BOARDS_OWN) else self._reader)(key, **variables)
        if key.startswith("crib-"):  # Its order of the cards names the king.
            return text.replace(self._reader("rank-king"), self._board("rank-king"))
        return text


Games = Mapping[str, ScreenGame]  # by kind


def game_name(games: Games, kind: str, words: Words) -> str:
    return f"{games[kind].screens.ICON} {words(f'game-{kind}')}"


def game_buttons(games: Games, words: Words) -> list[Button]:
    return [button(game_name(games, kind, words), NewTable(kind)) for kind in games]
