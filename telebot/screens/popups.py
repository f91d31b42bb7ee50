"""Pop-ups that show a player their hand. They are plain text, 200 characters at most."""

import engine
from telebot.runtime.translations import Words
from telebot.screens.games import LOOKS
from telebot.screens.scene import Scene
from telebot.screens.screen import POPUP_LIMIT, length, paragraphs


def with_hand(kind: str, view: engine.View, words: Words, message: str = "", after: str = "") -> str:
    """Gives up its airy layout, never a fact, when the hand is large."""
    look = LOOKS[kind]
    groups = look.hand(view, words) or [words("no-cards")]
    order = words(look.ORDER_KEY) if look.ORDER_KEY else ""
    airy = paragraphs(message, [words("your-cards"), "  ·  ".join(groups)], after, order)
    if length(airy) <= POPUP_LIMIT:
        return airy
    tight = "\n".join(filter(None, (message, "  ".join(groups), after)))
    return tight if length(tight) <= POPUP_LIMIT else tight.replace("  ", " ")


def my_cards(scene: Scene, view: engine.View, has_moved: bool, words: Words) -> str:
    news = "" if has_moved else LOOKS[scene.kind].private_news(view, words)
    return with_hand(scene.kind, view, words, "" if news else whose_turn(scene, view, words), news)


def whose_turn(scene: Scene, view: engine.View, words: Words) -> str:
    if scene.public.turn == view.seat:
        return f"{words('your-turn')} {LOOKS[scene.kind].prompt(scene.public, words)}"
    return words("turn", name=scene.names[scene.public.turn])


def too_late(scene: Scene, view: engine.View, words: Words) -> str:
    return with_hand(scene.kind, view, words, f"{words('too-late')} {whose_turn(scene, view, words)}")


def illegal(scene: Scene, view: engine.View, reason: str, words: Words) -> str:
    public = scene.public
    why = words(f"illegal-{reason}")
    if reason == "not_your_turn":
        why += " " + whose_turn(scene, view, words)
    elif reason in ("too_low", "wrong_count", "count_is_set", "not_enough_cards"):
        why += " " + LOOKS[scene.kind].prompt(public, words)
    return with_hand(scene.kind, view, words, why)


def confirm_on_board(regret: str, words: Words) -> str:
    return f"⚠️ {words(f'regret-{regret}')}\n\n{words('tap-again')}"


def hint(kind: str, view: engine.View, move: str, reason: str, words: Words) -> str:
    label = LOOKS[kind].move_label(move, view.public, words)
    return paragraphs([f"💡 {label}", words(f"hint-{kind}-{reason}")], words("hinted-unrated"))
