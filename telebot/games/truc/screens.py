"""How Le Truc looks."""

from collections.abc import Callable, Mapping, Sequence
from typing import Any

from engine.truc.moves import MOVES, RANKS, Call, Card, Move
from engine.truc.options import LADDERS
from engine.truc.public import Event, Public, Trick
from engine.truc.state import View
from telebot.games.truc.rules import STRENGTHS
from telebot.runtime.translations import Words
from telebot.screens.screen import bold

ICON = "🎭"
RULE_PAGES = 3
ORDER_KEY = "truc-order"

# As emoji the black suits vanish in a dark theme. As text they take the colour of their line.
_SUITS = ("♠\ufe0e", "♥️", "♦️", "♣\ufe0e")
_CALL_ROWS = ((Call.RAISE, Call.REMAINDER), (Call.ACCEPT, Call.REFUSE), (Call.REDEAL, Call.FOLD))


def _card(card: Card) -> str:
    return RANKS[card.rank] + _SUITS[card.suit]


def move_label(move: str, words: Words, public: Public | None = None) -> str:
    label = _card(known) if isinstance(known := MOVES[move], Card) else words(f"button-{known}")
    return f"{label} → {public.next_stake}" if public and move == Call.RAISE else label


def move_name(move: str, words: Words) -> str:
    if not isinstance(known := MOVES[move], Card):
        return words("quoted", label=move_label(move, words))
    rank = RANKS[known.rank]
    # Fluent matches a variant such as [9] to a number only.
    return words("card-name-french", rank=int(rank) if rank.isdigit() else rank)


def _score(public: Public, names: Sequence[str]) -> str:
    return f"{names[0]} {bold(f'{public.score[0]} – {public.score[1]}')} {names[1]}"


def _standing(public: Public, names: Sequence[str], words: Words) -> list[str]:
    stake = words("stake-game") if public.remainder else words("stake", count=public.stake)
    return [_score(public, names), f"{words('hand-number', number=public.hand_number)} · {stake}"]


def situation(public: Public, names: Sequence[str], words: Words) -> list[str]:
    tricks = [_trick_line(number, trick, names, words) for number, trick in enumerate(public.tricks, 1)]
    return [*_standing(public, names, words), *tricks]


def summary(public: Public, names: Sequence[str], words: Words) -> list[str]:
    """The tricks share a line, without their cards."""
    winners = [words("spoiled") if trick.winner is None else names[trick.winner] for trick in public.tricks]
    tricks = [words("tricks", winners=" · ".join(winners))] if winners else []
    return [*_standing(public, names, words), *tricks]


def _trick_line(number: int, trick: Trick, names: Sequence[str], words: Words) -> str:
    cards = f"{_card(trick.led)} {_card(trick.followed)}"
    if trick.winner is None:
        return words("trick-spoiled", number=number, cards=cards)
    return words("trick-taken", number=number, cards=cards, name=names[trick.winner])


def prologue(public: Public, name_of: Callable[[int], str], words: Words) -> list[str]:
    return []


def passages(public: Public, since: int, merged: bool) -> list[list[int]]:
    """A trick is one line with both its cards. This hand's are always told, and the last's deciding one."""
    events = public.events
    ends = [number for number, event in enumerate(events) if event.kind == "hand"]
    deciding = ends[-1] - 1 if ends else 0
    lasting = [one for one in range(deciding, since) if events[one].kind != "move" or one == deciding > 0]
    deals = [number for number in range(deciding, len(events)) if events[number].kind == "deal"]
    lasting = [one for one in lasting if one not in deals[:-1]]  # A redeal stands for both.
    cards = [number for number, event in enumerate(events) if isinstance(event.move, Card)]
    told: dict[int, list[int]] = {}
    for number in (*lasting, *range(since, len(events))):
        if events[number].kind == "trick":
            both = [one for one in cards if one < number][-2:]
            told = {key: one for key, one in told.items() if key not in both} | {number: [*both, number]}
        elif (
            public.tricks or number - 1 not in ends
        ):  # A new deal would push the deciding trick out of sight.
            told[number] = [number]
    return list(told.values())


def event_line(events: Sequence[Event], names: Sequence[str], words: Words) -> str:
    if len(events) > 1:
        cards = " · ".join(
            event_line([event], [name], words) for event, name in zip(events[:2], names[:2], strict=True)
        )
        return f"{cards} → {names[-1] or words('spoiled')}"
    (event,), (name,) = events, names
    if event.seat is None:
        return words(f"event-{event.kind}-spoiled")
    if isinstance(event.move, Card):
        return words("event-play", name=name, cards=bold(_card(event.move)))
    return words(f"event-{event.move or event.kind}", name=name, count=event.points)


def prompt(public: Public, words: Words) -> str:
    if public.request is not None:
        return words(f"prompt-{public.request}", stake=public.next_stake or public.stake)
    return words("prompt-lead-card") if public.led is None else words("prompt-beat", card=_card(public.led))


def final_places(public: Public, names: Sequence[str], words: Words) -> list[str]:
    return [
        words("truc-loser" if place else "truc-winner", name=bold(names[seat]), count=public.score[seat])
        for place, seat in enumerate(public.result or ())
    ]


def tally(first: int, last: int) -> str:
    return f"🏆 {first}"


def strength_labels(count: int) -> list[str]:
    """Gives the keys of the words on a board's buttons for a hand of so many cards, lowest first."""
    return [f"button-card-{key if count > 1 else 'last'}" for key in STRENGTHS.get(count, ())]


def board_keys(public: Public, words: Words) -> list[Sequence[tuple[str, str]]]:
    held = STRENGTHS[3 - len(public.tricks)]
    labels = map(words, strength_labels(len(held)))
    cards = [] if public.request else list(zip(labels, held, strict=True))
    return [cards, *_call_rows(public, public.calls(), words)]


def _call_rows(public: Public, moves: Sequence[Move], words: Words) -> list[list[tuple[str, str]]]:
    """Folding to a raise is only another way to refuse it."""
    calls = set(moves) - ({Call.FOLD} if public.request in (Call.RAISE, Call.REMAINDER) else set())
    return [[(move_label(one, words, public), str(one)) for one in row if one in calls] for row in _CALL_ROWS]


def panel_keys(view: View, words: Words) -> list[Sequence[tuple[str, str]]]:
    cards = [(_card(card), str(card)) for card in sorted(view.hand) if card in view.moves]
    if view.seat != view.public.turn:
        return [_keys(view.moves, words)] if view.moves else []
    return [cards, *_call_rows(view.public, view.moves, words)]


def hand_keys(view: View, words: Words) -> list[Sequence[tuple[str, str]]]:
    redeal = [Call.REDEAL] if len(view.hand) == 3 and view.seat != view.public.dealer else []
    rows = sorted(view.hand), [Call.RAISE, Call.REMAINDER], [Call.ACCEPT, Call.REFUSE, Call.FOLD], redeal
    return [_keys(row, words) for row in rows]


def _keys(moves: Sequence[Move], words: Words) -> list[tuple[str, str]]:
    return [(move_label(str(move), words), str(move)) for move in moves]


def hand(view: View, words: Words) -> list[str]:
    return list(map(_card, sorted(view.hand)))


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
