## My rank

rank-in-group = Sakatu zure postua ikusteko. Zuk bakarrik ikusiko duzu.
rank-invitation = Oraindik ez duzu emaitzarik. Partida bat amaitzen duzunean agertuko dira hemen.
rank-invitation-popup = Oraindik ez duzu emaitzarik. Partida bat amaitzen duzunean agertuko dira hemen: /jokatu
rank-caption = 📊 Zure puntuazioa eta emaitzak
# After a game's or a player's name. $count: 5
rank-games = { $count ->
    [one] partida bat
   *[other] { $count } partida
}
# After a player's own score or rating. It may be in a pop-up, of 200 characters in all. $place: 2, $count: 5 (people on that list)
rank-place = { $place }. postua / { $count }
rank-groups = Puntuazioa talde bakoitzean:
# Ends a list that is too long. $count: 2
rank-more-groups = 👥 Beste taldeak: { $count }
rank-hidden = 🙈 Ez zara sailkapenetan agertzen.
scope-group = Taldea
# Among a player's own details. $rating: 1042
goal-place = 🎯 Postuz igotzeko puntuazioa: { $rating }.
# Among a player's own details. $count: 4 (games still to play)
goal-settle = { $count ->
    [one] 🎯 Beste partida bat jokatu arte, zure puntuazioa behin-behinekoa da.
   *[other] 🎯 Beste { $count } partida jokatu arte, zure puntuazioa behin-behinekoa da.
}
goal-defend = 🎯 Lehena zara. Eutsiko diozu?
# Under a player's own rating. $level: hard (the value-* of the next level)
goal-level = 🎯 Bot hauek txiki geratu zaizkizu: ez dizute puntuazioa igotzen. Probatu maila { $level }: /ezarpenak
button-rank-full = 🔒 Dena, pribatuan

## Ratings

rating-overall = Puntuazio orokorra
rating-bots = Puntuazioa boten aurka
rating-here = Puntuazioa hemen
# Told once, when a player's rating first moves, and at the foot of the pages of ratings. $start: 1000
rating-about = Puntuazioak zure maila neurtzen du. Hasieran { $start } da: irabaztean igo egiten da, eta galtzean jaitsi.
# Ends a newcomer's pop-up, of 200 characters in all. $start: 1000
rating-about-short = Puntuazioak zure maila neurtzen du. Hasieran { $start } da.
# Under a group's podium, after somebody's first game. It names button-rank.
rating-first = Zure maila neurtzen duen puntuazioa ere baduzu: sakatu «Nire postua».

## Why a gain was limited

limit-hinted = ⚖️ Puntuazioa ez da igo: aholkua eskatu duzu.
limit-stand-in = ⚖️ Puntuazioa ez da igo: bot batek egin ditu zure jokaldi gehienak.
limit-latecomer = ⚖️ Puntuazioa ez da igo: norbaitek bot baten lekua hartu du.
limit-unplayed = ⚖️ Ia jokatu ez duenari irabazteak ez du puntuazioa igotzen.
# Under a player's own rating. It may be in a pop-up, of 200 characters in all. $games: 10, $ceiling: 1045
limit-provisional = ⚖️ Lehen { $games } partidetan, puntuazioa gehienez { $ceiling } da.
# Under a player's own rating. It may be in a pop-up, of 200 characters in all. $ceiling: 1045
limit-newcomers = ⚖️ { $ceiling } puntutik gora, jokalari berriei irabazteak ez du punturik ematen.
limit-few-rivals = ⚖️ Puntuazioa gehiago igotzeko, irabazi beste jokalari batzuei.
# Under a player's own rating. It may be in a pop-up, of 200 characters in all. $gain: 45
limit-daily = ⚖️ Puntuazioa egunean gehienez { $gain } igotzen da.

## Statistics

# It may be in a pop-up, of 200 characters in all. $won: 2, $count: 5 (games)
stat-won = irabazita: { $won }/{ $count }
# Heads the stat-record lines. A game against three bots adds three.
stat-records = Aurrez aurre, aurkariak banaka zenbatuta:
# The reader's own record against $name: 👤 Ben, or stat-bots. $won: 2, $lost: 3
stat-record = { $name } · zuk irabazi: { $won } · zuk galdu: { $lost }
# The name in a stat-record line. $level: normal (a value-*)
stat-bots = 🤖 Botak, maila { $level }
# Heads a chart of the rating against bots, in about 20 letters. $game: Kakajale
chart-bots = { $game } · botak

## Past games

result-gave-up = 🚪 Utzi duzu
result-cut-short = Amaitu gabe
history = <b>Zure azken partidak.</b> Aukeratu bat, urratsez urrats ikusteko.
history-empty = Hemen ez dago partidarik.
# On a past game's button. $day: 15, $month: 1
history-date = { $month }/{ $day }
# Heads a replay. $number: 3, $count: 40
replay-step = urratsa: { $number } / { $count }
replay-left = Honaino zure partida.
replay-unknown = Ezin dizut partida hori erakutsi. Zureak ikusteko: /nire_postua
button-history = 🎞 Azken partidak
button-next-own = ⏩ Nire hurrengo txanda

## A group's ratings

ratings-heading = 📈 Taldeko puntuazioak
ranking-empty = Oraindik inork ez du puntuaziorik hemen. Gutxienez bi lagunek jokatu behar dute.
ranking-in-groups = Talde bakoitzak bere sailkapena du: idatzi /sailkapena taldean.
button-ratings = 📈 Puntuazioak
button-hide = 🙈 Ezkutatu nazazu
button-show = 👀 Erakutsi nazazu
