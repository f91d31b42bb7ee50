"""Starting a game: who sits where, and which titles they bring."""

from dataclasses import replace
from random import Random

from telebot.store.models import Group, Player
from telebot.store.settings import GroupSettings
from telebot.tables import rights
from telebot.tables.game import PASS, GameRules, every_rule, unusual_rules
from telebot.tables.public import Act, Seat, Status, Stint, TableSettings, bot_identity
from telebot.tables.table import Game, Round, Table


def settings_for(rules: GameRules, owner: Group | Player) -> TableSettings:
    chosen, house_rules = owner.settings, unusual_rules(rules, owner.settings.house_rules)
    common = TableSettings(
        chosen.level, None, house_rules, open_skip=chosen.open_skip and PASS in rules.CALLS
    )
    if isinstance(chosen, GroupSettings):
        return replace(common, turn_seconds=chosen.turn_seconds, auto_pass=chosen.auto_pass == "always")
    return common


def take_up(table: Table, settings: TableSettings) -> None:
    """Only its players can change whether it is friendly."""
    table.settings = replace(settings, friendly=table.settings.friendly)


def start(table: Table, player: int, rng: Random) -> None:
    rights.require(table, player, Act.ARRANGE)
    order = list(table.seating.finishing_order)  # carried over from a table that closed
    deal(table, titles(table, order) if len(order) == len(table.seats) else None, rng)


def play_again(table: Table, settings: TableSettings, rng: Random) -> None:
    order = _order_with_quitters_last(table)
    _seat_those_waiting(table, order)
    debtors = [one for place, one in enumerate(order) if table.rules.owes_tax(place, len(order))]
    if order and table.rules.owes_tax(len(order) - 1, len(order)):
        debtors += table.round.quitters
    old, new = (_by_name(table, one) for one in (table.settings, settings))
    take_up(table, settings)
    deal(table, titles(table, order) or None, rng)
    table.round.new_settings = tuple(name for name in new if new[name] != old[name])
    # Leaving to dodge the tax costs this whole deal.
    table.round.stints += tuple(Stint(one, None) for one in debtors if one > 0 and one not in table.players)


def _by_name(table: Table, settings: TableSettings) -> dict[str, object]:
    plain = {name: getattr(settings, name) for name in ("level", "turn_seconds", "auto_pass", "open_skip")}
    return every_rule(table.rules, settings.house_rules) | plain


def titles(table: Table, order: list[int]) -> list[int | None]:
    """The seat of each identity, from first to last."""
    seats = {seat.player or bot_identity(index): index for index, seat in enumerate(table.seats)}
    return [seats.get(identity) for identity in order]


def _order_with_quitters_last(table: Table) -> list[int]:
    """Whoever gave up the last game and is back for this one comes back in the last place."""
    order = list(table.seating.finishing_order)
    for player in table.round.quitters:
        if player in table.seating.waiting and (stint := table.stint_of(player)) and stint.seat is not None:
            if bot_identity(stint.seat) in order:
                order.remove(bot_identity(stint.seat))
            elif len(order) == table.rules.SEATS[-1]:
                del order[len(order) // 2]
            order.append(player)
    return order


def _seat_those_waiting(table: Table, order: list[int]) -> None:
    """They replace bots, those with least at stake first; without bots the table grows."""

    def stake(index: int) -> float:
        bot = bot_identity(index)
        return abs(order.index(bot) - (len(order) - 1) / 2) if bot in order else -1

    for player in table.seating.waiting:
        bots = [index for index, seat in enumerate(table.seats) if seat.player is None]
        if bots:
            table.set_seat(min(bots, key=stake), player=player)
        else:
            table.seating.seats = (*table.seats, Seat(player))
    table.seating.waiting = ()


def deal(table: Table, previous: list[int | None] | None, rng: Random) -> None:
    rules, version = table.rules, max(table.rules.ENGINES)
    options = rules.options(every_rule(rules, table.settings.house_rules), len(table.seats), previous, rng)
    options = table.format.options(options)
    undealt = rules.ENGINES[version](**options)
    table.game = Game(0, version, options, undealt, undealt)
    table.record(table.format.next_deal(table, rng))
    stints = tuple(Stint(seat.player, index) for index, seat in enumerate(table.seats) if seat.player)
    table.round = Round(table.game_number + 1, is_recorded=table.format.IS_RECORDED, stints=stints)
    table.status, table.round.friendly = Status.PLAYING, table.settings.friendly
    table.seating.seats = tuple(Seat(seat.player, seat.misses, starter=seat.player) for seat in table.seats)
    table.seating.challenged, table.clock.left_turn = None, None
    table.seating.want_rated = table.seating.walked_out = ()
    table.alert()
