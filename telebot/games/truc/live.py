"""Le Truc on the live table."""

from engine.truc import moves
from engine.truc.moves import CARDS, Card
from engine.truc.public import Public
from engine.truc.state import View
from telebot.games.truc.screens import move_label, panel_keys
from telebot.runtime.translations import Words
from telebot.screens.live import Call, Finisher, Happening, Held, Laid, Play, Standing, Style
from telebot.screens.story import Line

LAYOUT = "tricks"
SHOUTS: tuple[str, ...] = ("bluff", "well-played", "ouch", "hurry", "dare", "good-game")
_STYLES: dict[str, Style] = {
    moves.Call.ACCEPT: "primary",
    moves.Call.REDEAL: "quiet",
    moves.Call.FOLD: "quiet",
}
_PLACES = (("picture-winner", "champion"), ("picture-loser", "rained-on"))


def deck(words: Words) -> dict[str, str]:
    return {card: move_label(card, words) for card in CARDS}


def standings(public: Public, words: Words) -> list[Standing]:
    laid = [one.seat for spot in spots(public, None) for one in spot]
    return [
        Standing(3 - laid.count(seat), words("live-dealer") if seat == public.dealer else "", score=score)
        for seat, score in enumerate(public.score)
    ]


def stakes(public: Public, words: Words) -> str:
    stake = words("stake-game") if public.remainder else words("stake", count=public.stake)
    asked = words(f"picture-call-{public.request}") if public.request else ""
    return " · ".join(filter(None, [words("hand-number", number=public.hand_number), stake, asked]))


def spots(public: Public, view: View | None) -> list[list[Laid]]:
    tricks = [
        [Laid(seat, [str(card)], seat == winner) for seat, card in ((leader, led), (1 - leader, followed))]
        for leader, led, followed, winner in public.tricks
    ]
    if public.led is not None:
        leader = next(event.seat for event in reversed(public.events) if event.move == public.led)
        tricks.append([Laid(leader or 0, [str(public.led)])])
    return tricks


def happening(public: Public, view: View | None, line: Line, words: Words) -> Happening:
    event, text, trick = public.events[line.event], line.text, 0
    for earlier in public.events[: line.event]:
        trick = 0 if earlier.kind == "deal" else trick + (earlier.kind == "trick")
    seat, move = event.seat, event.move
    if isinstance(move, Card):
        return Happening(text, seat, "play", [str(move)], trick)
    if move in (moves.Call.RAISE, moves.Call.REMAINDER):
        call = words(f"picture-call-{move}")
        return Happening(text, seat, says=call, banner=call)
    if move is not None:
        return Happening(text, seat, says=words(f"live-says-{move}"))
    if event.kind == "trick":
        return Happening(text, seat, "take", spot=trick, banner=words("picture-spoiled") * (seat is None))
    if event.kind == "deal":
        return Happening(text, seat, "clear")
    return Happening(text, seat, "keep", _deciding_trick(public, line.event), banner=text)


def _deciding_trick(public: Public, end: int) -> list[str]:
    """Its cards by seat, or none for a hand that was given up."""
    if public.events[end - 1].kind != "trick":
        return []
    played = [event for event in public.events[:end] if isinstance(event.move, Card)][-2:]
    return [str(event.move) for event in sorted(played, key=lambda event: event.seat or 0)]


def hand(view: View, words: Words) -> list[Held]:
    labels = {card: move_label(str(card), words) for card in sorted(view.hand)}
    return [
        Held([str(card)], label, [Play(str(card), 1, label)] if card in view.moves else [])
        for card, label in labels.items()
    ]


def calls(view: View, words: Words) -> list[Call]:
    keys = [key for row in panel_keys(view, words) for key in row if key[1] not in CARDS]
    return [Call(move, label.replace("→ ", "→\xa0"), _STYLES.get(move, "")) for label, move in keys]


def podium(public: Public, words: Words) -> list[Finisher]:
    places = zip(public.result or (), _PLACES, strict=True)
    return [Finisher(seat, words(title), figure) for seat, (title, figure) in places]
