"""Every acknowledged move is in its game's log once, and no person's move is there without a tap."""

from sqlmodel import select

from telebot.features.ranks.rows import Result
from telebot.games import GAMES
from telebot.runtime.translations import words_in
from telebot.store.game_log import Source
from telebot.store.models import Player
from tests.chaos.checks import expect


class Moves:
    def __init__(self, session, ledger, tables, games):
        self.ledger, self.games = ledger, games
        users = dict(session.exec(select(Player.id, Player.telegram_id)).all())
        seats = session.exec(select(Result.game_id, Result.player_id, Result.seat)).all()
        for table in tables.values():
            if table.game_number:  # Its last game may have no results yet.
                game = games[table.id, table.game_number][1]
                seats += [
                    (game.id, one.player, one.seat) for one in table.round.stints if one.seat is not None
                ]
        self._seats = {(game_id, users.get(player)): seat for game_id, player, seat in seats}
        self._forced = {game.id: _without_a_choice(game) for _, game in games.values()}

    def check(self):
        claimed, told = {}, self.ledger.told_their_turn.copy()  # taps, by the move that each made

        def claim(tap, was_told, tried):
            """A pass fits several moves, so another tap may have to give up its first choice."""
            for move in self._fitting(*tap, was_told):
                if move not in tried:
                    tried.add(move)
                    if move not in claimed or claim(claimed[move], was_told, tried):
                        claimed[move] = tap
                        return True
            return False

        unmatched = [tap for tap in sorted(self.ledger.acknowledged) if not claim(tap, False, set())]
        for tap in unmatched:
            decision, user, label = tap
            logged = [tuple(one) for one in self.games[decision[:2]][1].log[decision[2] :][:6]]
            seen = {"decision": decision, "told": label, "user": user, "logged_from_there": logged}
            expect(self._fitting(*tap, told[user] > 0), "an acknowledged move is not in the log", **seen)
            others = [one for one in self.ledger.acknowledged if one[1] == user]
            is_matched = claim(tap, told[user] > 0, set())
            expect(is_matched, "two taps were told that they made the same move", **seen, all_theirs=others)
            told[user] -= 1
        self._check_tapped(claimed.keys() | self.ledger.tapped, told)

    def _fitting(self, decision, user, label, was_told=False):
        """Someone whom a pop-up has told of a later turn may play it with the button that they have."""
        table, number, step = decision
        kind, game = self.games.get((table, number), (None, None))
        expect(game, "a game with an acknowledged move was lost", decision=decision, told=label, user=user)
        seat = self._seats.get((game.id, user))
        shown = range(step, len(game.log)) if was_told else [step]
        return [
            (table, number, one)
            for start in shown
            for one in self._steps_open_to(game, seat, start, label)
            if GAMES[kind].screens.move_label(game.log[one].text, words_in("en")) == label
        ]

    def _check_tapped(self, tapped, told):
        for (table, number, step), user in self.ledger.passes_tapped:
            expect((table, number) in self.games, "a game was shown that is not stored", game=(table, number))
            game = self.games[table, number][1]
            early = self._steps_open_to(game, self._seats.get((game.id, user)), step, "Pass")
            tapped |= {(table, number, one) for one in early}
        users, untapped = {(game_id, seat): user for (game_id, user), seat in self._seats.items()}, {}
        for key, (_, game) in self.games.items():
            for step, made in enumerate(game.log):
                if made.source is Source.PLAYER and made.text != "fold" and (*key, step) not in tapped:
                    told[user := users.get((game.id, made.seat))] -= 1  # A kill may have taken its answer.
                    if told[user] < 0:
                        untapped[*key, step] = made.text
        expect(not untapped, "a move was made that nobody tapped for", moves=untapped)

    def _steps_open_to(self, game, seat, shown, label):
        """Those of the seat's own moves that a button drawn for step `shown` may have made."""
        turns = [step for step in range(shown, len(game.log)) if game.log[step].seat == seat]
        own = [step for step in turns if game.log[step].source is Source.PLAYER]
        if label == "Fold":  # It counts for as long as its hand lasts.
            return [step for step in own if game.log[step].text == "fold"][:1]
        if label == "Pass":  # It counts for the seat's next turn, and hastens a pass that has to be made.
            passes = [step for step in own if game.log[step].text == "pass"]
            return [step for step in passes if step == turns[0] or step in self._forced[game.id]]
        return [step for step in own if step == shown]


def _without_a_choice(game):
    return {step for step, before in enumerate(game.states(), 1) if len(before.moves()) == 1}
