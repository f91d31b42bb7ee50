"""How Le Truc looks."""

from collections.abc import Mapping, Sequence
from typing import Any

from engine.truc.moves import MOVES, RANKS, Call, Card
from engine.truc.options import LADDERS
from engine.truc.public import Event, Public, Trick
from engine.truc.state import View
from telebot.games.truc.rules import POSITIONS
from telebot.runtime.translations import Words
from telebot.screens.screen import PLACEHOLDER, bold

ICON = "🎭"
RULE_PAGES = 3
ORDER_KEY = "truc-order"

_SUITS = ("♠️", "♥️", "♦️", "♣️")
_CALL_ROWS = ((Call.RAISE, Call.REMAINDER), (Call.ACCEPT, Call.REFUSE), (Call.REDEAL, Call.FOLD))
_EVENTS_SHOWN = 6


def _card(card: Card) -> str:
    return RANKS[card.rank] + _SUITS[card.suit]


def move_label(move: str, words: Words, public: Public | None = None) -> str:
    label = _card(known) if isinstance(known := MOVES[move], Card) else words(f"button-{known}")
    return f"{label} → {public.next_stake}" if public and move == Call.RAISE else label


def _score(public: Public, names: Sequence[str]) -> str:
    return f"{names[0]} {bold(f'{public.score[0]} – {public.score[1]}')} {names[1]}"


def situation(public: Public, names: Sequence[str], words: Words) -> list[str]:
    stake = words("stake-game") if public.remainder else words("stake", count=public.stake)
    tricks = [_trick_line(number, trick, names, words) for number, trick in enumerate(public.tricks, 1)]
    return [_score(public, names), f"{words('hand-number', number=public.hand_number)} · {stake}", *tricks]


summary = situation


def _trick_line(number: int, trick: Trick, names: Sequence[str], words: Words) -> str:
    cards = f"{_card(trick.led)} {_card(trick.followed)}"
    if trick.winner is None:
        return words("trick-spoiled", number=number, cards=cards)
    return words("trick-taken", number=number, cards=cards, name=names[trick.winner])


def events(public: Public, names: Sequence[str], words: Words) -> list[str]:
    return [_event_line(event, names, words) for event in public.events[-_EVENTS_SHOWN:]]


def _event_line(event: Event, names: Sequence[str], words: Words) -> str:
    if event.seat is None:
        return words(f"event-{event.kind}-spoiled")
    name = names[event.seat]
    if isinstance(event.move, Card):
        return words("event-play", name=name, cards=bold(_card(event.move)))
    return words(f"event-{event.move or event.kind}", name=name, count=event.points)


def prompt(public: Public, words: Words) -> str:
    if public.request is not None:
        return words(f"prompt-{public.request}", stake=public.next_stake or public.stake)
    return words("prompt-lead-card") if public.led is None else words("prompt-beat", card=_card(public.led))


def final_places(public: Public, names: Sequence[str], words: Words) -> list[str]:
    winners = [words("truc-winner", name=bold(names[seat])) for seat in (public.result or ())[:1]]
    return [*winners, _score(public, names)]


def tally(first: int, last: int) -> str:
    return f"🏆 {first}"


def board_keys(public: Public, words: Words) -> list[Sequence[tuple[str, str]]]:
    open_calls = public.calls()
    cards = [
        (PLACEHOLDER if public.request else words("button-card", number=number), position)
        for number, position in enumerate(POSITIONS, 1)
    ]
    calls = [
        [(move_label(call, words, public) if call in open_calls else PLACEHOLDER, str(call)) for call in row]
        for row in _CALL_ROWS
    ]
    return [cards, *calls]


def panel_keys(view: View, words: Words) -> list[Sequence[tuple[str, str]]]:
    rows = [[move for move in row if move in view.moves] for row in (view.hand, *_CALL_ROWS)]
    return [[(move_label(str(move), words, view.public), str(move)) for move in row] for row in rows if row]


def hand(view: View, words: Words) -> list[str]:
    return [f"{number}. {_card(card)}" for number, card in enumerate(view.dealt, 1) if card in view.hand]


def private_news(view: View, words: Words) -> str:
    return ""


def ask_count(view: View, picked: str, words: Words) -> str:
    raise LookupError("cards are played one at a time")


def lessons(view: View) -> list[str]:
    events = view.public.events
    made = {event.move for event in events}
    come_up = {
        "truc-goal": True,
        "raise": Call.RAISE in (*made, *view.moves),
        "spoiled": any(event.kind == "trick" and event.seat is None for event in events),
        "remainder": Call.REMAINDER in made,
        "redeal": Call.REDEAL in made,
    }
    return [lesson for lesson, happened in come_up.items() if happened]


def rule_variables(rules: Mapping[str, Any], words: Words) -> dict[str, str | int]:
    return {
        "ladder": " → ".join(map(str, LADDERS[rules["ladder"]])),
        "refusal": rules["remainder_refusal"],
        "alternate": "yes" if rules["alternate_raises"] else "no",
    }
