"""Le Truc's pictures."""

from telebot.games.truc.pictures import panel, podium

draw_panel, draw_podium = panel.draw, podium.draw


def warm_up() -> None:
    panel.warm_up()
    podium.warm_up()
