"""A championship's buttons, and its message in the group: the sign-up, the draw, the txapela."""

from collections.abc import Mapping
from functools import partial
from typing import NamedTuple

from telebot.features.championships import bracket
from telebot.features.championships.championship import DEALS, Championship, Stage, field_size, is_knockout
from telebot.features.championships.fixture import DEALS_ABSENT, standings, turn_up_seconds
from telebot.features.championships.match_screens import StandingLine, round_name, standing_lines
from telebot.features.championships.pictures import bracket_picture, txapela_picture
from telebot.features.ranks.screens import MyRank
from telebot.runtime.translations import Words
from telebot.screens import callbacks
from telebot.screens.callbacks import Callback
from telebot.screens.fitting import GAP, Cut, History, Part, Squeeze, fitted, folding, kept
from telebot.screens.game import Games, game_name
from telebot.screens.names import CHAMPION_MARK, escape
from telebot.screens.phone import GROUP_WIDTH, Room
from telebot.screens.position import mention
from telebot.screens.public_table import Person
from telebot.screens.screen import (
    Button,
    Screen,
    bold,
    button,
    button_row,
    countdown,
    duration,
    fits_caption,
    paragraphs,
)

_ALWAYS_IN_SIGHT = 4  # lines of the draw or the standings


class AtChampionship(Callback):
    championship: int


class NewChampionship(Callback, prefix="championship"):
    kind: str


class Enter(AtChampionship, prefix="enter"): ...


class Withdraw(AtChampionship, prefix="retire"): ...


class ConfirmWithdraw(AtChampionship, prefix="retiring"):
    player: int


class SetDeals(AtChampionship, prefix="deals"):
    deals: int


class StartChampionship(AtChampionship, prefix="draw"): ...


class CallOff(AtChampionship, prefix="call-off"): ...


class ConfirmCallOff(AtChampionship, prefix="calling-off"):
    is_running: int  # whether the question said so


class PublicChampionship(NamedTuple):
    games: Games
    championship: Championship
    people: Mapping[int, Person]  # its entrants and its organiser
    pictured: bool
    now: float

    def name(self, player: int) -> str:
        """HTML."""
        return escape(self.people[player].name)


def pick_game(games: Games, words: Words) -> Screen:
    def about(kind: str) -> str:
        size = field_size(games[kind].rules)
        key = "championship-knockout" if is_knockout(games[kind].rules) else "championship-evening"
        return f"{bold(game_name(games, kind, words))}: {words(key, least=size[0], most=size[-1])}"

    choices = [button(game_name(games, kind, words), NewChampionship(kind)) for kind in games]
    return Screen(paragraphs(words("championship-pick"), *map(about, games)), [choices])


def in_private(username: str, is_entered: bool, words: Words) -> Screen:
    if is_entered:
        return Screen(words("championship-private-ready"))
    add = Button(words("button-add"), url=f"https://t.me/{username}?startgroup=play")
    return Screen(words("championship-in-groups"), [[add]])


def question(key: str, player: int, confirm: callbacks.Callback, words: Words) -> Screen:
    yes = button(words("button-confirm"), confirm, "danger")
    return Screen(words(key), [[button(words("button-cancel"), callbacks.Dismiss(0, player)), yes]])


def board(shown: PublicChampionship, words: Words) -> Screen:
    one = shown.championship
    if one.stage is Stage.SIGN_UP:
        return _sign_up(shown, words)
    if one.stage in (Stage.CANCELLED, Stage.EXPIRED):
        return Screen(paragraphs(_heading(shown, words), words(f"championship-{one.stage}")))
    lines = _draw(shown, words) if one.is_knockout else _standings(shown, words)
    ending = ""
    if one.stage is Stage.FINISHED:
        won = one.champion and words("championship-won", name=bold(shown.name(one.champion)))
        lines, ending = [] if one.is_knockout else lines, won or words("championship-no-champion")
    exits = button_row(words, Withdraw(one.id), CallOff(one.id))
    rows = list(filter(None, [_private_row(one, words), exits])) if one.stage is Stage.RUNNING else []
    listing = Part(lines, [Cut(Squeeze.WORDS, lines[:_ALWAYS_IN_SIGHT], lines[_ALWAYS_IN_SIGHT:])])
    above = [kept(_heading(shown, words)), GAP, listing]
    text = fitted(above, History(), [kept(ending)], Room(GROUP_WIDTH, rows=len(rows)), words)
    picture = None
    if one.is_knockout and shown.pictured and fits_caption(text):
        names = {player: person.name for player, person in shown.people.items()}
        picture = partial(bracket_picture, one, names, partial(round_name, words=words), words)
    return Screen(text, rows, picture)


def txapela(shown: PublicChampionship, words: Words) -> Screen:
    one = shown.championship
    champion = shown.people[one.champion]
    news = words("championship-won", name=bold(mention(champion)))
    text = paragraphs(_heading(shown, words), [news, words("championship-mark", mark=CHAMPION_MARK)])
    game = words(f"game-{one.kind}")
    picture = partial(txapela_picture, champion.name, game, words) if shown.pictured else None
    return Screen(text, [button_row(words, MyRank())], picture)


def _heading(shown: PublicChampionship, words: Words) -> str:
    kind = shown.championship.kind
    game = game_name(shown.games, kind, words) if kind in shown.games else ""
    return bold(" · ".join(filter(None, (f"{CHAMPION_MARK} {words('championship')}", game))))


def _private_row(one: Championship, words: Words) -> list[Button]:
    if not one.is_knockout or (one.stage is Stage.RUNNING and len(bracket.still_in(one)) <= 2):
        return []
    return [button(words("button-play-private"), callbacks.OpenPrivate("championship"))]


def _sign_up(shown: PublicChampionship, words: Words) -> Screen:
    one = shown.championship
    size, wait = field_size(shown.games[one.kind].rules), turn_up_seconds(one.settings.turn_seconds)
    if one.is_knockout:
        about = words("championship-knockout", least=size[0], most=size[-1])
        rules = words("championship-knockout-rules", wait=duration(wait, words))
    else:
        about = words("championship-deals", count=one.deals)
        rules = words("championship-evening-rules", wait=duration(wait, words), count=DEALS_ABSENT)
    above = [
        kept(_heading(shown, words), about),
        GAP,
        kept(bold(words("championship-entrants", count=len(one.entrants), most=size[-1]))),
        folding(Squeeze.WORDS, words.listed(map(shown.name, one.entrants))),
        GAP,
        Part((), [Cut(Squeeze.NOTHING, (), rules.splitlines())]),
    ]
    is_enough, has_room = len(one.entrants) >= size[0], len(one.entrants) < size[-1]
    left = countdown(one.sign_up_until, duration(one.sign_up_until - shown.now, words))
    call = [
        words("championship-join") if has_room else "",
        "" if is_enough else words("championship-too-few", count=size[0]),
        f"{words('championship-call', name=shown.name(one.organiser))} ⏱ {left}",
    ]
    deals = [
        button(f"✓ {count}" if count == one.deals else str(count), SetDeals(one.id, count))
        for count in (() if one.is_knockout else DEALS)
    ]
    full = button(f"👥 {size[-1]}/{size[-1]}", Enter(one.id))  # It keeps Leave from under a second tap.
    join = [button(words("button-join"), Enter(one.id), "primary") if has_room else full]
    start = [button(words("button-start"), StartChampionship(one.id), "success")] if is_enough else []
    buttons = [
        join + button_row(words, Withdraw(one.id)),
        deals or _private_row(one, words),
        start + button_row(words, CallOff(one.id)),
    ]
    rows = list(filter(None, buttons))
    return Screen(fitted(above, History(), [kept(*call)], Room(GROUP_WIDTH, rows=len(rows)), words), rows)


def _draw(shown: PublicChampionship, words: Words) -> list[str]:
    """All who are still in, by round: it serves alone where there are no pictures."""
    one, known, out = shown.championship, bracket.holders(shown.championship), shown.championship.withdrawn
    rounds: dict[int, list[str]] = {}
    for match in range(1, bracket.size(one)):
        pair = [known.get(side) for side in (2 * match, 2 * match + 1)]
        names = [shown.name(player) for player in pair if player and player not in out]
        if match not in known and names:
            mark = "▶️" if match in one.tables else "⏳"
            rounds.setdefault(bracket.round_of(match), []).append(f"{mark} {' – '.join([*names, '…'][:2])}")
    return [
        line for of in sorted(rounds, reverse=True) for line in (bold(round_name(of, words)), *rounds[of])
    ]


def _standings(shown: PublicChampionship, words: Words) -> list[str]:
    one = shown.championship
    table = standings(one.entrants, one.results, bracket.still_in(one))
    lines = [StandingLine(shown.people[player].name, points, is_out) for player, points, is_out in table]
    title = words("standings-after", number=len(one.results), count=one.deals)
    return [
        bold(title if one.results else words("championship-deals", count=one.deals)),
        *standing_lines(lines),
    ]
