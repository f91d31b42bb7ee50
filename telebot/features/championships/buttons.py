"""A championship's buttons."""

from telebot.screens.callbacks import Callback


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
