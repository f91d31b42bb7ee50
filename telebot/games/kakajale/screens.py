"""How Kakajale looks."""

from collections.abc import Iterable, Mapping, Sequence
from typing import Any

from engine.kakajale.cards import RANKS, THREE, THREE_OF_COINS, Card, ranks_in
from engine.kakajale.moves import COINS, MOVES, PASS, PLAY_TWO_OF_COINS, Move
from engine.kakajale.options import Title, title_for
from engine.kakajale.public import Event, Public
from engine.kakajale.state import View
from engine.kakajale.tax import swaps
from telebot.runtime.translations import Words
from telebot.screens.screen import PLACEHOLDER, bold, rows_of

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
_SUITS = ("🪙", "🏆", "🗡", "🪵")
_COURTS = {"J": "rank-jack", "N": "rank-knight", "K": "rank-king"}


def rank_label(rank: int, words: Words) -> str:
    if rank == COINS:
        return "2" + _SUITS[0]
    text = RANKS[rank]
    return words(_COURTS[text]) if text in _COURTS else text.replace("A", "1")


def _set_label(move: Move, words: Words) -> str:
    if move.size == 0:
        return words("button-pass")
    return rank_label(move.rank, words) + (f"×{move.size}" if move.size > 1 else "")


def move_label(move: str, words: Words, public: Public | None = None) -> str:
    return _set_label(MOVES[move], words)


def title_name(title: Title, words: Words) -> str:
    return f"{TITLE_ICONS[title]} {words(f'title-{title}')}"


def situation(public: Public, names: Sequence[str], words: Words) -> list[str]:
    return [_seat_line(public, seat, name, words) for seat, name in enumerate(names)]


def summary(public: Public, names: Sequence[str], words: Words) -> list[str]:
    def seat_summary(seat: int) -> str:
        title = public.options.title(seat)
        return f"{names[seat]}{TITLE_ICONS[title] if title else ''} {public.left[seat] or '🏁'}"

    return [" · ".join(seat_summary(seat).replace(" ", "\xa0") for seat in range(len(names)))]


def _seat_line(public: Public, seat: int, name: str, words: Words) -> str:
    if seat in public.finished:
        return f"🏁 {name} · {words('seat-finished', place=public.finished.index(seat) + 1)}"
    if seat == public.stranded:
        return f"🏁 {name} · {words('seat-finished', place=public.options.players)}"
    mark = "▶️" if seat == public.turn else "✖️" if seat in public.passed else "▫️"
    line = f"{mark} {bold(name) if seat == public.turn else name} · {words('cards', count=public.left[seat])}"
    title = public.options.title(seat)
    return f"{line} · {title_name(title, words)}" if title else line


def events(public: Public, names: Sequence[str], words: Words) -> list[str]:
    most = max(6, len(names) + 2)  # enough to cover everything since one's own last turn, most times
    lines = [_event_line(event, names[event.seat], words) for event in public.events[-most:]]
    if len(public.events) >= len(names):
        return lines
    taxes = swaps(public.options.previous)
    paid = [words("event-tax", poor=names[poor], rich=names[rich], count=n) for poor, rich, n in taxes]
    return paid + lines


def _event_line(event: Event, name: str, words: Words) -> str:
    if event.kind == "play" and event.move is not None:
        cards = bold(_set_label(event.move, words))
        return words("event-plost" if event.plost else "event-play", name=name, cards=cards)
    return words(f"event-{event.kind}", name=name)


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
    playable = {move.rank for move in possible}
    most = max(move.size for move in possible) if public.top is None else 0

    def key(label: str, plays: str, live: bool) -> tuple[str, str]:
        return label if live else PLACEHOLDER, plays

    ranks = [key(rank_label(n, words), RANKS[n], n in playable) for n in ranks_in(public.options.deck)]
    counts = [key(f"×{size}", f"x{size}", size <= most) for size in range(1, 4 * public.options.packs + 1)]
    last = [key(_set_label(move, words), str(move), move in possible) for move in (PLAY_TWO_OF_COINS, PASS)]
    # The courts' names need a row of their own on a phone.
    return [ranks[:-5], ranks[-5:-2], ranks[-2:] + last, *rows_of(counts, 8)]


def panel_keys(view: View, words: Words) -> list[Sequence[tuple[str, str]]]:
    keys = [(_set_label(move, words), str(move)) for move in view.moves]
    if PASS in view.moves:
        return [*rows_of(keys[:-1], 4), keys[-1:]]
    return rows_of(keys, 4)


def hand(view: View, words: Words) -> list[str]:
    groups = []
    for rank, count in enumerate(view.counts):
        if rank == THREE and THREE_OF_COINS in view.hand[:1]:
            groups.append(f"3{_SUITS[0]}" if count == 1 else f"3×{count}({_SUITS[0]})")
        elif count:
            groups.append(_set_label(Move(rank, count), words))
    return groups


def private_news(view: View, words: Words) -> str:
    if view.tax is None:
        return ""
    return words("tax-news", paid=_cards(view.tax.paid, words), received=_cards(view.tax.received, words))


def _cards(cards: Iterable[Card], words: Words) -> str:
    return " ".join(rank_label(card.rank, words) + _SUITS[card.suit] for card in cards)


def ask_count(view: View, picked: str, words: Words) -> str:
    rank = RANKS.index(picked)
    return words("ask-count", rank=rank_label(rank, words), count=view.counts[rank])


def lessons(view: View) -> list[str]:
    public = view.public
    can_plost = public.top is not None and any(move.rank == public.top.rank for move in view.moves)
    played = [event.move for event in public.events]
    come_up = {
        "kakajale-goal": True,
        "three-of-coins": True,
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
