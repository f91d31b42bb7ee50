"""Le Truc's lesson, in five hands. The rival deals the first."""

from telebot.games.card_game import Idea, Script

# fmt: off
SCRIPT = Script(2, {"dealer": 1}, (
    "Ks Ah 7d|8c Qs 10h",
    Idea("trick", "Ah"), "8c", "Qs",
    Idea("order", "7d"),
    Idea("hand", "Ks", ("truc-goal",)), "10h",

    "Qh 8s 7c|Qd As Jc", "raise",
    Idea("accept", "accept"), "Qd",
    Idea("spoil", "Qh"), "As",
    Idea("decide", "8s", ("spoiled",)),

    "9s 9h 10d|Jd Kc Ac",
    Idea("bluff", "raise"), "refuse",

    "9c 10s Jh|7s 8h Kd", "raise",
    Idea("refuse", "refuse", ("raise",)),

    "9d 10c Js|9s Jd Qc",
    Idea("redeal", "redeal", ("redeal",)), "accept",
    "8d 7h 7c|Kh Ad 8s",
    Idea("remainder", "remainder", ("remainder",)), "accept",
    Idea("all-in", "7h"), "Kh",
    Idea("last", "7c"), "Ad",
))
# fmt: on
