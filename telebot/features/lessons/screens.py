"""The choice of a lesson, the words of each of its steps, and where its end leads."""

from collections.abc import Awaitable, Callable, Sequence
from dataclasses import dataclass
from functools import partial

from telebot.games.card_game import CardGames, Idea
from telebot.runtime.translations import Words
from telebot.screens.callbacks import Callback, NewTable
from telebot.screens.game import game_name
from telebot.screens.names import escape
from telebot.screens.position import table_name
from telebot.screens.public_table import Look, PublicTable, Sequel
from telebot.screens.screen import Button, Screen, bold, button, paragraphs
from telebot.tables.public import Reason, Status

DESTINATION = "learn"  # of the link that leads to the choice; with `_<game>`, to one lesson


class PickLesson(Callback, prefix="lessons"): ...


class Learn(Callback, prefix="learn", may_deal=True):
    kind: str


@dataclass
class LessonLook(Look):
    games: CardGames
    kind: str
    steps: Sequence[Idea | str] | None  # None if it has no game, or one from another release's script
    # Each takes a game's kind, and gives the id of the table that it has opened.
    open_game: Callable[[str], Awaitable[int]]
    open_lesson: Callable[[str], Awaitable[int]]

    def name(self, usual: str, words: Words) -> str:
        return words("learn-table", game=words(f"game-{self.kind}"))

    def progress(self, table: PublicTable) -> str:
        turns = [number for number, one in enumerate(self.steps or ()) if isinstance(one, Idea)]
        return f"{sum(number <= table.step for number in turns)}/{len(turns)}" if turns else ""

    def guidance(self, table: PublicTable, words: Words) -> str:
        if table.status not in (Status.PLAYING, Status.OVER):
            return ""
        if self.steps is None:
            return words("learn-changed")
        if table.status is Status.OVER:
            return words(f"learn-{self.kind}-end")
        due = self.steps[table.step]
        return words(f"learn-{self.kind}-{due.name}" if isinstance(due, Idea) else "learn-watch")

    def aftermath(self, table: PublicTable, words: Words) -> list[str]:
        return [escape(self.guidance(table, words))]

    def end_buttons(self, table: PublicTable, usual: list[list[Button]], words: Words) -> list[list[Button]]:
        others = [button(_invitation(kind, words), Learn(kind)) for kind in self._others()]
        return [[button(words("button-learn-play"), NewTable(self.kind), "success")], others]

    def sequels(self, table: PublicTable, words: Words) -> list[Sequel]:
        others = [Sequel(_invitation(one, words), partial(self.open_lesson, one)) for one in self._others()]
        return [Sequel(words("button-learn-play"), partial(self.open_game, self.kind)), *others]

    def closed(self, table: PublicTable, words: Words) -> Screen | None:
        if table.reason is not Reason.SHELVED:
            return None
        text = paragraphs(bold(table_name(table, words)), words("learn-left"))
        play = button(words("button-learn-play"), NewTable(self.kind))
        return Screen(text, [[offer(self.games, self.kind, words)], [play]])

    def live_tally(self, words: Words) -> tuple[str, list[tuple[str, str]]]:
        return "", []

    def live_line(self, table: PublicTable, words: Words) -> str:
        return self.guidance(table, words) if table.status is Status.OVER else ""

    def _others(self) -> list[str]:
        return [kind for kind in taught(self.games) if kind != self.kind]


def taught(games: CardGames) -> list[str]:
    """Lists the games that have a lesson."""
    return [kind for kind, game in games.items() if game.lesson]


def _invitation(kind: str, words: Words) -> str:
    return words("button-learn-game", game=words(f"game-{kind}"))


def offer(games: CardGames, kind: str, words: Words) -> Button:
    """Leads to this game's lesson, or else to the choice of one."""
    return button(words("button-learn"), Learn(kind) if kind in taught(games) else PickLesson())


def choice(games: CardGames, in_group: bool, words: Words) -> Screen:
    kinds = taught(games)
    about = [f"{bold(game_name(games, kind, words))}: {words(f'about-{kind}')}" for kind in kinds]
    text = words("learn-in-private") if in_group else paragraphs(words("learn-pick"), *about)
    return Screen(text, [[button(game_name(games, kind, words), Learn(kind)) for kind in kinds]])
