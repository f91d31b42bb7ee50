"""The promises of invitations and championships. Winners are worked out afresh, from the games' logs."""

from collections import Counter

from sqlmodel import select

from telebot.features.championships import bracket
from telebot.features.championships.championship import Stage
from telebot.features.championships.fixture import NOBODY, fixture_of
from telebot.features.championships.rows import ChampionshipRow
from telebot.features.championships.service import from_row
from telebot.features.invitations.format import secret_of
from telebot.features.ranks.rows import Finish, Result
from telebot.features.seasons.honours import Honour
from telebot.store.game_log import Source
from telebot.store.models import Group, Player
from telebot.tables.public import Reason, Status
from tests.chaos.checks import expect, expect_same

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
        invited = [(one.id, frozenset(one.players)) for one in self.tables.values() if secret_of(one)]
        expect_same(invited, self._players_by_key(self.ledger.invited), "the wrong guests at a table")
        self.figures["invitations"] = len(invited)
        rows = self.session.exec(select(ChampionshipRow).order_by(ChampionshipRow.id)).all()
        held = list(map(from_row, rows))
        entered = [(one.id, frozenset(one.entrants)) for one in held]
        expect_same(entered, self._players_by_key(self.ledger.entered), "the wrong entrants")
        for one in held:
            try:
                self._check_championship(one)
            except AssertionError as failure:
                failure.add_note(f"in {one}, which players {self._leavers(one)} asked to leave")
                raise
        honours = self.session.exec(select(Honour).filter_by(contest="championship")).all()
        champions = [(one.id, one.group_id, one.champion) for one in held if one.champion]
        honoured = [(one.edition, one.group_id, one.player_id) for one in honours]
        expect_same(honoured, champions, "the honours are not the champions'")
        for group, latest in {group: champion for _, group, champion in champions}.items():
            marked = self.session.get(Group, group).settings.champion
            expect(
                marked == latest,
                "a group marks the wrong champion",
                group=group,
                marked=marked,
                latest=latest,
            )
        return self.cut_short

    def _players(self, users):
        return {self.ids[user] for user in users}

    def _players_by_key(self, users_by_key):
        return [(key, frozenset(self._players(users))) for key, users in users_by_key.items()]

    def _leavers(self, one):
        return self._players(user for number, user in self.ledger.left if number == one.id)

    def _check_championship(self, one):
        was_called_off = one.stage is Stage.CANCELLED and one.id in self.ledger.called_off
        expect(one.stage is Stage.FINISHED or was_called_off, "a championship did not end", stage=one.stage)
        tables = [at for at in self.tables.values() if fixture_of(at) and at.format.championship == one.id]
        unfinished = {at.id: at.status for at in tables if at.status not in (Status.OVER, Status.CLOSED)}
        expect(not unfinished, "a table outlived its championship", tables=unfinished)
        winner = (self._check_knockout if one.is_knockout else self._check_evening)(one, tables)
        was_played = any(game.state.result for table in tables for game in self.games[table.id])
        is_crowned = was_played and not was_called_off and winner not in one.withdrawn
        champion = winner if is_crowned else NOBODY
        expect(one.champion == champion, "the wrong champion", stored=one.champion, by_the_logs=champion)
        kind = "knockouts" if one.is_knockout else "evenings"
        self.figures[f"{kind}_{'won' if one.champion else 'without_a_champion'}"] += 1

    def _check_knockout(self, one, tables):
        unasked = set(one.withdrawn) - self._leavers(one)
        expect(not unasked, "withdrawn without asking to be", players=unasked)
        known, by_pair = bracket.holders(one), {table.format.called: table for table in tables}
        expect_same([table.format.called for table in tables], by_pair, "a match was called twice")
        for match in range(1, bracket.size(one)):
            pair = known.get(2 * match), known.get(2 * match + 1)
            if table := by_pair.pop(pair, None):
                winner = self._winner_at(one, table)
            else:
                present = [player for player in pair if player and player not in one.withdrawn]
                expect(
                    match not in known or len(present) < 2, "a match was won without being called", pair=pair
                )
                # A walkover's winner may have left since.
                winner = present[0] if present else known.get(match)
                expect(winner in (*pair, NOBODY, None), "an outsider won a match", pair=pair, winner=winner)
            if one.stage is Stage.FINISHED or match in known:
                expect(
                    known[match] == winner, "the draw disagrees with a log", match=match, by_the_log=winner
                )
        expect(not by_pair, "a match was called that is not in the draw", pairs=list(by_pair))
        return known.get(1)

    def _winner_at(self, one, table):
        pair, games = table.format.called, self.games[table.id]
        if not games:
            has_cause = table.reason in (Reason.FORFEITED, Reason.DESERTED) or table.format.is_cancelled
            expect(has_cause, "a match was never dealt", **_about(table))
            came = [player for player in pair if player in table.format.ready or player in table.players]
            stayed = [
                player for player in came if player in table.players or player not in self._leavers(one)
            ]
            expect(
                len(stayed) < 2 or table.format.is_cancelled, "a forfeit though both came", **_about(table)
            )
            return stayed[0] if stayed else NOBODY
        expect(len(games) == 1, "a match was dealt again", games=len(games), **_about(table))
        [game] = games
        if game.state.result:
            places = tuple(pair[seat] for seat in game.state.result)
            expect(table.format.results == (places,), "the wrong result", by_the_log=places, **_about(table))
            self._check_places(game, places)
            return pair[game.state.result[0]]
        expect(not table.format.results, "a result for a game that did not end", **_about(table))
        gave_up = self._check_cut_short(one, table, game)
        for player in gave_up - self._leavers(one) - self._callers_off(one, table):
            own = [step.source for step in game.log if step.seat == pair.index(player)]
            expect(
                own[-2:] == [Source.TIMEOUT] * 2,
                "a forfeit for no reason",
                player=player,
                last=own[-2:],
                **_about(table),
            )
        return next(player for player in pair if player not in gave_up)

    def _callers_off(self, one, table):
        return self._players([self.ledger.called_off[one.id]] if table.format.is_cancelled else [])

    def _check_cut_short(self, one, table, game):
        """Returns those who gave it up."""
        is_last = table.status is Status.CLOSED and game is self.games[table.id][-1]
        expect(is_last, "a game was cut short, and its table went on", game=game.id, **_about(table))
        losers = self.session.exec(select(Result.player_id).filter_by(game_id=game.id, gave_up=True)).all()
        expect_same(
            set(losers), set(table.round.quitters), "the ranks blame the wrong players", **_about(table)
        )
        if table.format.is_cancelled and table.id in self.ledger.closed_while_broken and not losers:
            # Nobody can be made to wait for a release to be mended, or to lose for not waiting.
            self.cut_short[game.id] = self.session.get(Finish, game.id) is not None
            return set()
        if table.format.is_cancelled:
            spared = self._callers_off(one, table) & set(table.players) - set(losers)
            expect(not spared, "calling it off spared a loss", players=spared, **_about(table))
        else:
            is_conceded = (one.is_knockout, table.reason, len(losers)) == (True, Reason.CONCEDED, 1)
            expect(is_conceded, "a game was cut short for no cause", losers=losers, **_about(table))
        is_decided = len(set(table.rules.places_so_far(game.state.public))) > 1
        self.cut_short[game.id] = bool(losers) or is_decided
        self.figures["games_cut_short"] += 1
        return set(losers)

    def _check_places(self, game, places):
        """The ranks have counted them alike."""
        rated = dict(
            self.session.exec(select(Result.player_id, Result.place).filter_by(game_id=game.id)).all()
        )
        agree = all(rated.get(player) == place for place, player in enumerate(places) if player != NOBODY)
        expect(agree, "the ranks have other places", game=game.id, places=places, rated=rated)

    def _check_evening(self, one, tables):
        if not tables:
            expect(
                one.stage is Stage.CANCELLED or self._leavers(one), "an evening had no table", stage=one.stage
            )
            return one.winners.get(1)
        expect(len(tables) == 1, "an evening had several tables", tables=[table.id for table in tables])
        [table] = tables
        games = self.games[table.id]
        if games and not games[-1].state.result:
            self._check_cut_short(one, table, games[-1])
        played, results = [game for game in games if game.state.result], table.format.results
        is_counted = len(results) == len(played) <= one.deals
        expect(is_counted, "a deal was counted twice, or not at all", played=len(played), **_about(table))
        due = results if one.stage is Stage.FINISHED else results[: len(one.results)]
        expect(one.results == due, "the standings are not the table's", **_about(table))
        points, minded = {player: [] for player in one.entrants}, set()
        for game, places in zip(played, results, strict=True):
            self._check_places(game, places)
            minded |= self._check_deal(one, game, places)
            for player, scores in points.items():
                scores.append(len(places) - places.index(player) if player in places else 0)
        absent = set(one.entrants) - set(table.format.ready)
        unasked = set(one.withdrawn) - self._leavers(one) - minded - absent
        expect(not unasked, "withdrawn for no cause", players=unasked, **_about(table))
        left = [player for player in one.entrants if player not in one.withdrawn]
        is_whole = len(played) == one.deals or len(left) < 2 or one.stage is Stage.CANCELLED
        expect(is_whole, "an evening ended early", played=len(played), **_about(table))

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
                seen = {"game": game.id, "seat": seat, "player": player, "counted": counted}
                expect(counted == NOBODY, "the standings disagree with a deal's log", **seen)
                own = [step.source for step in game.log if step.seat == seat]
                was_away = player in self._leavers(one) or set(own) & set(_NOT_THEIRS)
                expect(was_away, "a place was not counted", **seen)
                minded.add(player)
        return minded


def _about(table):
    return {"table": table.id, "status": table.status, "reason": table.reason, "fixture": table.format}
