## My rank

rank-in-group = Pulsa para ver tu puesto. Solo lo verás tú.
rank-invitation = Aún no has terminado ninguna partida. Con una basta para tener puntuación. ¿A qué jugamos?
rank-invitation-popup = Aún no has terminado ninguna partida. Con una basta para tener puntuación: /jugar
rank-caption = 📊 Tu puntuación y tus resultados
rank-games = { $count ->
    [one] 1 partida
   *[other] { $count } partidas
}
rank-place = puesto { $place } de { $count }
rank-more-groups = 👥 Otros grupos: { $count }
rank-unrated = Aún sin puntuación.
rank-untried = { $game }: ¡aún te falta probarlo!
rank-provisional = ? = provisional hasta jugar { $count } partidas
rank-hidden = 🙈 No apareces en las clasificaciones.
scope-overall = General
scope-bots = Contra bots
scope-bots-short = Bots
scope-group = Grupo
scope-here = Aquí
goal-place = { $count ->
    [one] 🎯 Te falta un solo punto para subir de puesto.
   *[other] 🎯 Te faltan { $count } puntos para subir de puesto.
}
goal-settle = { $count ->
    [one] 🎯 Una partida más y tu puntuación será firme.
   *[other] 🎯 { $count } partidas más y tu puntuación será firme.
}
goal-defend = 🎯 Vas en cabeza. ¿Aguantarás?
goal-level = 🎯 Estos bots se te han quedado pequeños: ya no puntúan. Prueba el nivel { $level }: /ajustes
button-rank-full = 🔒 Todo, en privado

## Why a gain was limited

limit-hinted = ⚖️ No sumas: has pedido pista.
limit-stand-in = ⚖️ No sumas: un bot ha jugado más que tú.
limit-latecomer = ⚖️ No sumas: alguien ha relevado a un bot.
limit-unplayed = ⚖️ Ganar a quien apenas ha jugado no suma.
limit-provisional = ⚖️ Una puntuación provisional (?) no pasa de { $ceiling }.
limit-newcomers = ⚖️ Desde { $ceiling }, los rivales nuevos (?) no cuentan.
limit-few-rivals = ⚖️ Para subir más, gana a más personas distintas.
limit-daily = ⚖️ Se suben { $gain } puntos al día como mucho.

## Statistics

stat-won = ganadas: { $won }/{ $count }
stat-records = Cara a cara (ganadas–perdidas):
chart-bots = { $game } · bots

## Past games

result-gave-up = 🚪 Abandono
result-cut-short = Sin terminar
history = <b>Tus últimas partidas.</b> Elige una para verla jugada a jugada.
history-empty = Aquí no hay partidas.
history-date = { $day }/{ $month }
replay-step = jugada { $number } de { $count }
replay-left = Hasta aquí tu partida.
replay-unknown = No puedo enseñarte esa partida. Para ver las tuyas: /mi_puesto
button-history = 🎞 Últimas partidas
button-next-own = ⏩ Mi siguiente turno

## The group's leaderboard

ranking-heading = 🏆 Clasificación del grupo
ranking-all-time = histórica
ranking-month = 📅 Este mes: subidas y bajadas
ranking-unplayed = ¡El primer puesto está libre!
ranking-empty = La clasificación está vacía. Cuentan las partidas con dos personas o más. ¿Quién la estrena?
ranking-in-groups = Cada grupo tiene su clasificación: escribe /clasificacion en el grupo.
button-hide = 🙈 Ocultarme
button-show = 👀 Mostrarme
