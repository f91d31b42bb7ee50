"""How Kakajale looks."""

from collections import Counter
from collections.abc import Callable, Mapping, Sequence
from itertools import groupby
from typing import Any

from engine.kakajale.cards import RANKS, THREE, THREE_OF_COINS, TWO_OF_COINS, Card, ranks_in
from engine.kakajale.moves import COINS, MOVES, PASS, PLAY_TWO_OF_COINS, Move
from engine.kakajale.options import Title, title_for
from engine.kakajale.public import Event, Public
from engine.kakajale.state import View
from engine.kakajale.tax import swaps
from telebot.runtime.translations import Words
from telebot.screens.phone import MOST_IN_ROW, packed
from telebot.screens.screen import bold, rows_of

ICON = "👑"
RULE_PAGES = 4
ORDER_KEY = ""

TITLE_ICONS = {
    Title.PRESIDENT: "👑",
    Title.VICE_PRESIDENT: "🎩",
    Title.HERRIA: "👤",
    Title.KAKA: "🧻",
    Title.KAKAJALE: "💩",
}
_COIN = "🪙"
_ENDINGS = ("out", "stranded")
_COURTS = {"J": "jack", "N": "knight", "K": "king"}
_BETWEEN_FACES = "\N{EN SPACE}"  # With an ordinary one, two aces read as eleven.
_MOST_FACES = 4  # Nobody counts more at a glance, and Telegram would take them for a phone number.
_MOST_WORDED_COUNTS = 4  # in a row of buttons


def rank_label(rank: int, words: Words) -> str:
    if rank == COINS:
        return "2" + _COIN
    text = RANKS[rank]
    return words(f"rank-{_COURTS[text]}") if text in _COURTS else text.replace("A", "1")


def _set_label(move: Move, words: Words, has_coin: bool = False) -> str:
    """Spells a set as its faces, "5 5", or in words where those would be too long: "Two kings"."""
    if move.size == 0:
        return words("button-pass")
    face = rank_label(move.rank, words)
    if move.size > _MOST_FACES or (move.size > 1 and RANKS[move.rank] in _COURTS):
        return _set_name(move, words, "set-label").capitalize() + f" {_COIN}" * has_coin
    return _BETWEEN_FACES.join([face + _COIN * has_coin, *[face] * (move.size - 1)])


def _set_name(move: Move, words: Words, several: str = "card-name-several") -> str:
    if move.rank == COINS:
        return words("card-name-two-of-coins")
    text = RANKS[move.rank]
    rank = _COURTS.get(text) or int(text.replace("A", "1"))
    if move.size == 1:
        return words("card-name-one", rank=rank)
    return words(several, rank=rank, count=move.size)


def move_label(move: str, words: Words, public: Public | None = None) -> str:
    return _set_label(MOVES[move], words, has_coin=public is not None and public.opening)


def move_name(move: str, words: Words) -> str:
    known = MOVES[move]
    return _set_name(known, words) if known.size else words("quoted", label=words("button-pass"))


def title_name(title: Title, words: Words) -> str:
    return f"{TITLE_ICONS[title]} {words(f'title-{title}')}"


def situation(public: Public, names: Sequence[str], words: Words) -> list[str]:
    return [_seat_line(public, seat, name, words) for seat, name in enumerate(names)]


def summary(public: Public, names: Sequence[str], words: Words) -> list[str]:
    def seat_summary(seat: int) -> str:
        title = public.options.title(seat)
        name = bold(names[seat]) if seat == public.turn else names[seat]
        icon = f" {TITLE_ICONS[title]}" if title and title is not Title.HERRIA else ""
        return f"{name}{icon} {public.left[seat] or '🏁'}"

    seats = (seat_summary(seat).replace(" ", "\xa0") for seat in range(len(names)))
    return [words("cards-left", seats="\xa0· ".join(seats))]


def _seat_line(public: Public, seat: int, name: str, words: Words) -> str:
    if seat in public.finished:
        return f"🏁 {name} · {words('seat-finished', place=public.finished.index(seat) + 1)}"
    if seat == public.stranded:
        return f"🏁 {name} · {words('seat-finished', place=public.options.players)}"
    mark = "▶️" if seat == public.turn else "✖️" if seat in public.passed else "▫️"
    line = f"{mark} {bold(name) if seat == public.turn else name} · {words('cards', count=public.left[seat])}"
    title = public.options.title(seat)
    return f"{line} · {title_name(title, words)}" if title else line


def prologue(public: Public, name_of: Callable[[int], str], words: Words) -> list[str]:
    return [
        words("event-tax", poor=name_of(poor), rich=name_of(rich), count=count)
        for poor, rich, count in swaps(public.options.previous)
    ]


def passages(public: Public, since: int, merged: bool) -> list[list[int]]:
    """A last play and its player's going out make one line, and so does a `merged` run of passes."""
    events = public.events
    endings = [number for number, event in enumerate(events) if event.kind in _ENDINGS]
    earlier = [number for number in endings if number < since and public.result]
    numbers = [*earlier, *(number for number in range(since, len(events)) if number + 1 not in endings)]
    runs = [
        list(run) for _, run in groupby(numbers, lambda n: -1 if merged and events[n].kind == "pass" else n)
    ]
    return [[run[0] - 1, *run] if events[run[0]].kind == "out" else run for run in runs]


def event_line(events: Sequence[Event], names: Sequence[str], words: Words) -> str:
    first, last, who = events[0], events[-1], words.listed(dict.fromkeys(names))
    if first.kind != "play" or first.move is None:
        return words(f"event-{last.kind}", name=who)
    key = "event-out-with" if last.kind == "out" else "event-plost" if first.plost else "event-play"
    return words(key, name=who, cards=bold(_set_label(first.move, words)))


def prompt(public: Public, words: Words) -> str:
    if public.top is None:
        return words("prompt-open" if public.opening else "prompt-lead")
    return words("prompt-follow", top=_set_label(public.top, words), count=public.top.size)


def final_places(public: Public, names: Sequence[str], words: Words) -> list[str]:
    result = public.result or ()
    titles = {seat: title_for(place, len(result)) for place, seat in enumerate(result)}
    return [f"{title_name(title, words)}: {bold(names[seat])}" for seat, title in titles.items()]


def tally(first: int, last: int) -> str:
    return f"👑 {first} · 💩 {last}"


def board_keys(public: Public, words: Words) -> list[Sequence[tuple[str, str]]]:
    possible = public.possible_moves()
    ranks, most = sorted({move.rank for move in possible if move.size}), max(move.size for move in possible)
    if public.top is None and len(ranks) == 1:
        return packed([_move_key(move, public, words) for move in possible])
    if public.top:
        return _rank_rows(ranks, [_pass_key(words)], words)
    return [*_lead_rows(ranks, words), *rows_of(_count_keys(most, words), MOST_IN_ROW)]


def hand_keys(view: View, words: Words) -> list[Sequence[tuple[str, str]]]:
    ranks = [_rank_key(rank, words) for rank, count in enumerate(view.counts) if count]
    return [*packed(ranks), *packed([*_count_keys(max(view.counts), words), _pass_key(words)])]


def _rank_rows(
    ranks: list[int], after: list[tuple[str, str]], words: Words
) -> list[Sequence[tuple[str, str]]]:
    """Four keys fit a row whatever they are. With more, the courts' names need a row of their own."""
    keys = [_rank_key(rank, words) for rank in ranks] + after
    if len(keys) <= 8:
        return rows_of(keys, 4)
    low = sum(rank < RANKS.index("J") for rank in ranks)
    high = sum(rank <= RANKS.index("K") for rank in ranks)
    return [keys[:low], keys[low:high], keys[high:]]


def _lead_rows(ranks: list[int], words: Words) -> list[Sequence[tuple[str, str]]]:
    """Any rank may be led, so the numbers can share a row and leave one for the counts."""
    numbers = [rank for rank in ranks if rank != COINS and RANKS[rank] not in _COURTS]
    if len(ranks) <= 8 or len(numbers) > MOST_IN_ROW:
        return _rank_rows(ranks, [], words)
    rows = numbers, [rank for rank in ranks if rank not in numbers]
    return [[_rank_key(rank, words) for rank in row] for row in rows]


def _rank_key(rank: int, words: Words) -> tuple[str, str]:
    return rank_label(rank, words), str(PLAY_TWO_OF_COINS) if rank == COINS else RANKS[rank]


def _count_keys(most: int, words: Words) -> list[tuple[str, str]]:
    def label(size: int) -> str:
        return words("button-count", count=size) if most <= _MOST_WORDED_COUNTS else f"🃏{size}"

    return [(label(size), f"x{size}") for size in range(1, most + 1)] if most > 1 else []


def _move_key(move: Move, public: Public, words: Words) -> tuple[str, str]:
    return move_label(str(move), words, public), str(move)


def _pass_key(words: Words) -> tuple[str, str]:
    return _set_label(PASS, words), str(PASS)


def panel_keys(view: View, words: Words) -> list[Sequence[tuple[str, str]]]:
    return packed([_move_key(move, view.public, words) for move in sorted(view.moves, key=PASS.__eq__)])


def hand(view: View, words: Words) -> list[str]:
    has_coin = THREE_OF_COINS in view.hand[:1]
    return [
        _set_label(Move(rank, count), words, has_coin and rank == THREE)
        for rank, count in enumerate(view.counts)
        if count
    ]


def private_news(view: View, words: Words) -> str:
    if view.tax is None:
        return ""
    return words("tax-news", paid=_cards(view.tax.paid, words), received=_cards(view.tax.received, words))


def _cards(cards: Sequence[Card], words: Words) -> str:
    """Other suits would tell which cards of the rank the giver kept."""
    ranks = Counter(COINS if card == TWO_OF_COINS else card.rank for card in cards if card != THREE_OF_COINS)
    three = [words("card-name-three-of-coins")] if THREE_OF_COINS in cards else []
    return words.listed([*three, *(_set_name(Move(*one), words) for one in ranks.items())])


def ask_count(view: View, picked: str, words: Words) -> str:
    rank = RANKS.index(picked)
    return words("ask-count", cards=move_label(f"{picked}x{view.counts[rank] or 1}", words, view.public))


def lessons(view: View) -> list[str]:
    public = view.public
    can_plost = public.top is not None and any(move.rank == public.top.rank for move in view.moves)
    played = [event.move for event in public.events]
    come_up = {
        "kakajale-goal": True,
        "three-of-coins": public.opening,
        "tax": public.options.previous is not None,
        "plost": can_plost or any(event.plost for event in public.events),
        "two-of-coins": PLAY_TWO_OF_COINS in (*view.moves, *played),
    }
    return [lesson for lesson, happened in come_up.items() if happened]


def rule_variables(rules: Mapping[str, Any], words: Words) -> dict[str, str | int]:
    return {
        "deck": rules["deck"],
        "packs": rules["packs"] or 0,
        "reentry": "yes" if rules["reentry"] else "no",
        "order": " ‹ ".join(rank_label(rank, words) for rank in ranks_in(rules["deck"])),
    }
