## My rank

rank-in-group = Sakatu zure postua ikusteko. Zuk bakarrik ikusiko duzu.
rank-invitation = Oraindik ez duzu partidarik amaitu. Bakarra nahikoa da lehen puntuazioa lortzeko. Zertan jokatuko dugu?
rank-invitation-popup = Oraindik ez duzu partidarik amaitu. Bakarra nahikoa da lehen puntuazioa lortzeko: /jokatu
rank-caption = 📊 Zure puntuazioa eta emaitzak
rank-games = { $count ->
    [one] partida bat
   *[other] { $count } partida
}
rank-place = { $place }. postua / { $count }
rank-more-groups = 👥 Beste taldeak: { $count }
rank-unrated = Puntuaziorik ez oraindik.
rank-untried = { $game } probatzeko daukazu oraindik!
rank-provisional = ? = behin-behinekoa, { $count } partida jokatu arte
rank-hidden = 🙈 Ez zara sailkapenetan agertzen.
scope-overall = Orokorra
scope-bots = Boten aurka
scope-bots-short = Botak
scope-group = Taldea
scope-here = Hemen
goal-place = { $count ->
    [one] 🎯 Puntu bakarra falta zaizu postuz igotzeko.
   *[other] 🎯 { $count } puntu falta zaizkizu postuz igotzeko.
}
goal-settle = { $count ->
    [one] 🎯 Beste partida bat, eta puntuazioa finkatuko duzu.
   *[other] 🎯 Beste { $count } partida, eta puntuazioa finkatuko duzu.
}
goal-defend = 🎯 Lehena zara. Eutsiko diozu?
goal-level = 🎯 Bot hauek txiki geratu zaizkizu: ez dizute punturik ematen. Probatu maila { $level }: /ezarpenak
button-rank-full = 🔒 Dena, pribatuan

## Why a gain was limited

limit-hinted = ⚖️ Punturik ez: aholkua eskatu duzu.
limit-stand-in = ⚖️ Punturik ez: bot batek egin ditu zure jokaldi gehienak.
limit-latecomer = ⚖️ Punturik ez: norbaitek bot baten lekua hartu du.
limit-unplayed = ⚖️ Ia jokatu ez duenari irabazteak ez du punturik ematen.
limit-provisional = ⚖️ Behin-behineko puntuazioaren (?) muga: { $ceiling }.
limit-newcomers = ⚖️ { $ceiling } puntutik gora, aurkari berriek (?) ez dute balio.
limit-few-rivals = ⚖️ Gehiago igotzeko, irabazi beste jokalari batzuei.
limit-daily = ⚖️ Egunean { $gain } puntu igo daitezke gehienez.

## Statistics

stat-won = irabazita: { $won }/{ $count }
stat-records = Aurrez aurre (irabazi–galdu):
chart-bots = { $game } · botak

## Past games

result-gave-up = 🚪 Utzi duzu
result-cut-short = Amaitu gabe
history = <b>Zure azken partidak.</b> Aukeratu bat, urratsez urrats ikusteko.
history-empty = Hemen ez dago partidarik.
history-date = { $month }/{ $day }
replay-step = urratsa: { $number } / { $count }
replay-left = Honaino zure partida.
replay-unknown = Ezin dizut partida hori erakutsi. Zureak ikusteko: /nire_postua
button-history = 🎞 Azken partidak
button-next-own = ⏩ Nire hurrengo txanda

## The group's leaderboard

ranking-heading = 🏆 Taldeko sailkapena
ranking-all-time = hasieratik
ranking-month = 📅 Hilabete honetako gorabeherak
ranking-unplayed = Lehen postua libre dago!
ranking-empty = Sailkapena hutsik dago. Gutxienez bi lagunek jokatutako partidek balio dute. Nor izango da lehena?
ranking-in-groups = Talde bakoitzak bere sailkapena du: idatzi /sailkapena taldean.
button-hide = 🙈 Ezkutatu nazazu
button-show = 👀 Erakutsi nazazu
