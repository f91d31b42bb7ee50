"""The promises of invitations and championships. Winners are worked out afresh, from the games' logs."""

from collections import Counter

from sqlmodel import select

from telebot.contests import bracket
from telebot.contests.championship import Stage
from telebot.contests.championships import from_row
from telebot.store.championships import ChampionshipRow
from telebot.store.game_log import Source
from telebot.store.honours import Honour
from telebot.store.models import Group, Player
from telebot.store.rank_models import Result
from telebot.tables.fixture import NOBODY
from telebot.tables.public import Reason, Status

_NOT_THEIRS = (Source.TIMEOUT, Source.BOT)


class Contests:
    def __init__(self, session, ledger, tables, games):
        self.session, self.ledger, self.tables = session, ledger, tables
        self.games = {
            table: [game for (at, _), (_, game) in games.items() if at == table] for table in tables
        }
        self.ids = dict(session.exec(select(Player.telegram_id, Player.id)).all())
        self.cut_short, self.figures = {}, Counter()

    def check(self):
        """Returns the games that had a reason not to end, by id: whether each must be on the record."""
        invited = {one.id: set(one.players) for one in self.tables.values() if one.invitation}
        assert invited == {table: self._players(users) for table, users in self.ledger.invited.items()}
        self.figures["invitations"] = len(invited)
        rows = self.session.exec(select(ChampionshipRow).order_by(ChampionshipRow.id)).all()
        held = list(map(from_row, rows))
        entered = {number: self._players(users) for number, users in self.ledger.entered.items()}
        assert {one.id: set(one.entrants) for one in held} == entered
        for one in held:
            self._check_championship(one)
        honours = self.session.exec(select(Honour).filter_by(contest="championship")).all()
        champions = [(one.id, one.group_id, one.champion) for one in held if one.champion]
        assert sorted((one.edition, one.group_id, one.player_id) for one in honours) == champions
        for group, latest in {group: champion for _, group, champion in champions}.items():
            assert self.session.get(Group, group).settings.champion == latest
        return self.cut_short

    def _players(self, users):
        return {self.ids[user] for user in users}

    def _leavers(self, one):
        return self._players(user for number, user in self.ledger.left if number == one.id)

    def _check_championship(self, one):
        was_called_off = one.stage is Stage.CANCELLED and one.id in self.ledger.called_off
        assert one.stage is Stage.FINISHED or was_called_off, "a championship did not end"
        tables = [at for at in self.tables.values() if at.fixture and at.fixture.championship == one.id]
        assert all(table.status in (Status.OVER, Status.CLOSED) for table in tables)
        winner = (self._check_knockout if one.is_knockout else self._check_evening)(one, tables)
        was_played = any(game.state.result for table in tables for game in self.games[table.id])
        is_crowned = was_played and not was_called_off and winner not in one.withdrawn
        assert one.champion == (winner if is_crowned else NOBODY), "the wrong champion"
        kind = "knockouts" if one.is_knockout else "evenings"
        self.figures[f"{kind}_{'won' if one.champion else 'without_a_champion'}"] += 1

    def _check_knockout(self, one, tables):
        assert set(one.withdrawn) <= self._leavers(one)
        known, by_pair = bracket.holders(one), {table.fixture.called: table for table in tables}
        assert len(by_pair) == len(tables), "a match was called twice"
        for match in range(1, bracket.size(one)):
            pair = known.get(2 * match), known.get(2 * match + 1)
            if table := by_pair.pop(pair, None):
                winner = self._winner_at(one, table)
            else:
                present = [player for player in pair if player and player not in one.withdrawn]
                assert match not in known or len(present) < 2, "a match was won without being called"
                # A walkover's winner may have left since.
                winner = present[0] if present else known.get(match)
                assert winner in (*pair, NOBODY, None)
            if one.stage is Stage.FINISHED or match in known:
                assert known[match] == winner, "the draw disagrees with a game's log"
        assert not by_pair, "a match was called that is not in the draw"
        return known.get(1)

    def _winner_at(self, one, table):
        pair, games = table.fixture.called, self.games[table.id]
        if not games:
            assert table.reason in (Reason.FORFEITED, Reason.DESERTED) or table.fixture.is_cancelled
            came = [player for player in pair if player in table.fixture.ready or player in table.players]
            stayed = [
                player for player in came if player in table.players or player not in self._leavers(one)
            ]
            assert len(stayed) < 2 or table.fixture.is_cancelled, "a forfeit though both came"
            return stayed[0] if stayed else NOBODY
        [game] = games
        if game.state.result:
            assert table.fixture.results == (tuple(pair[seat] for seat in game.state.result),)
            self._check_places(game, table.fixture.results[0])
            return pair[game.state.result[0]]
        assert not table.fixture.results
        gave_up = self._check_cut_short(one, table, game)
        for player in gave_up - self._leavers(one) - self._callers_off(one, table):
            own = [step.source for step in game.log if step.seat == pair.index(player)]
            assert own[-2:] == [Source.TIMEOUT] * 2, "a forfeit for no reason"
        return next(player for player in pair if player not in gave_up)

    def _callers_off(self, one, table):
        return self._players([self.ledger.called_off[one.id]] if table.fixture.is_cancelled else [])

    def _check_cut_short(self, one, table, game):
        """Returns those who gave it up."""
        assert table.status is Status.CLOSED and game is self.games[table.id][-1]
        losers = self.session.exec(select(Result.player_id).filter_by(game_id=game.id, gave_up=True)).all()
        assert set(losers) == set(table.quitters)
        if table.fixture.is_cancelled:
            assert self._callers_off(one, table) & set(table.players) <= set(losers)
        else:
            assert (one.is_knockout, table.reason, len(losers)) == (True, Reason.CONCEDED, 1)
        is_decided = len(set(table.rules.places_so_far(game.state.public))) > 1
        self.cut_short[game.id] = bool(losers) or is_decided
        self.figures["games_cut_short"] += 1
        return set(losers)

    def _check_places(self, game, places):
        """The ranks have counted them alike."""
        rated = dict(
            self.session.exec(select(Result.player_id, Result.place).filter_by(game_id=game.id)).all()
        )
        assert all(rated[player] == place for place, player in enumerate(places) if player != NOBODY)

    def _check_evening(self, one, tables):
        if not tables:
            assert one.stage is Stage.CANCELLED or self._leavers(one)
            return one.winners.get(1)
        [table] = tables
        games = self.games[table.id]
        if games and not games[-1].state.result:
            self._check_cut_short(one, table, games[-1])
        played, results = [game for game in games if game.state.result], table.fixture.results
        assert len(results) == len(played) <= one.deals, "a deal was counted twice, or not at all"
        assert one.results == (results if one.stage is Stage.FINISHED else results[: len(one.results)])
        points, minded = {player: [] for player in one.entrants}, set()
        for game, places in zip(played, results, strict=True):
            self._check_places(game, places)
            minded |= self._check_deal(one, game, places)
            for player, scores in points.items():
                scores.append(len(places) - places.index(player) if player in places else 0)
        assert set(one.withdrawn) <= self._leavers(one) | minded | set(one.entrants) - set(
            table.fixture.ready
        )
        left = [player for player in one.entrants if player not in one.withdrawn]
        assert len(played) == one.deals or len(left) < 2 or one.stage is Stage.CANCELLED

        def merit(player):
            return sum(points[player]), sum(places[0] == player for places in results), points[player][::-1]

        return max(left, key=merit, default=NOBODY)

    def _check_deal(self, one, game, places):
        """Returns those for whom a bot finished it."""
        seated = dict(
            self.session.exec(select(Result.seat, Result.player_id).filter_by(game_id=game.id)).all()
        )
        minded = set()
        for seat, counted in zip(game.state.result, places, strict=True):
            if counted != (player := seated.get(seat, NOBODY)):
                assert counted == NOBODY, "the standings disagree with a deal's log"
                own = [step.source for step in game.log if step.seat == seat]
                assert player in self._leavers(one) or set(own) & set(_NOT_THEIRS), "a place was not counted"
                minded.add(player)
        return minded
