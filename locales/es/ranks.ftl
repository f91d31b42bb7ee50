## My rank

rank-in-group = Pulsa para ver tu puesto. Solo lo verás tú.
rank-invitation = Aún no tienes resultados. Saldrán aquí cuando termines una partida.
rank-invitation-popup = Aún no tienes resultados. Saldrán aquí cuando termines una partida: /jugar
rank-caption = 📊 Tu puntuación y tus resultados
# After a game's or a player's name. $count: 5
rank-games = { $count ->
    [one] 1 partida
   *[other] { $count } partidas
}
# After a player's own score or rating. It may be in a pop-up, of 200 characters in all. $place: 2, $count: 5 (people on that list)
rank-place = puesto { $place } de { $count }
rank-groups = Puntuación en cada grupo:
# Ends a list that is too long. $count: 2
rank-more-groups = 👥 Otros grupos: { $count }
rank-hidden = 🙈 No apareces en las clasificaciones.
scope-group = Grupo
# Among a player's own details. $rating: 1042
goal-place = 🎯 Puntuación para subir de puesto: { $rating }.
# Among a player's own details. $count: 4 (games still to play)
goal-settle = { $count ->
    [one] 🎯 Una partida más y tu puntuación dejará de ser provisional.
   *[other] 🎯 { $count } partidas más y tu puntuación dejará de ser provisional.
}
goal-defend = 🎯 Vas en cabeza. ¿Aguantarás?
# Under a player's own rating. $level: hard (the value-* of the next level)
goal-level = 🎯 Estos bots se te han quedado pequeños: ya no puntúan. Prueba el nivel { $level }: /ajustes
button-rank-full = 🔒 Todo, en privado

## Ratings

rating-overall = Puntuación general
rating-bots = Puntuación contra bots
rating-here = Puntuación aquí
# Told once, when a player's rating first moves, and at the foot of the pages of ratings. $start: 1000
rating-about = La puntuación mide tu nivel. Empieza en { $start }, sube cuando ganas y baja cuando pierdes.
# Ends a newcomer's pop-up, of 200 characters in all. $start: 1000
rating-about-short = La puntuación mide tu nivel. Empieza en { $start }.
# Under a group's podium, after somebody's first game. It names button-rank.
rating-first = También tienes una puntuación, que mide tu nivel: pulsa «Mi puesto».

## Why a gain was limited

limit-hinted = ⚖️ Tu puntuación no sube: has pedido pista.
limit-stand-in = ⚖️ Tu puntuación no sube: un bot ha jugado más que tú.
limit-latecomer = ⚖️ Tu puntuación no sube: alguien ha relevado a un bot.
limit-unplayed = ⚖️ Ganar a quien apenas ha jugado no sube tu puntuación.
# Under a player's own rating. It may be in a pop-up, of 200 characters in all. $games: 10, $ceiling: 1045
limit-provisional = ⚖️ En tus primeras { $games } partidas, la puntuación no pasa de { $ceiling }.
# Under a player's own rating. It may be in a pop-up, of 200 characters in all. $ceiling: 1045
limit-newcomers = ⚖️ Por encima de { $ceiling }, ganar a principiantes no suma.
limit-few-rivals = ⚖️ Para subir más tu puntuación, gana a más personas distintas.
# Under a player's own rating. It may be in a pop-up, of 200 characters in all. $gain: 45
limit-daily = ⚖️ La puntuación sube como mucho { $gain } al día.

## Statistics

# It may be in a pop-up, of 200 characters in all. $won: 2, $count: 5 (games)
stat-won = ganadas: { $won }/{ $count }
# Heads the stat-record lines. A game against three bots adds three.
stat-records = Cara a cara, contando a cada rival:
# The reader's own record against $name: 👤 Ben, or stat-bots. $won: 2, $lost: 3
stat-record = { $name } · ganas tú: { $won } · pierdes: { $lost }
# The name in a stat-record line. $level: normal (a value-*)
stat-bots = 🤖 Bots de nivel { $level }
# Heads a chart of the rating against bots, in about 20 letters. $game: Kakajale
chart-bots = { $game } · bots

## Past games

result-gave-up = 🚪 Abandono
result-cut-short = Sin terminar
history = <b>Tus últimas partidas.</b> Elige una para verla jugada a jugada.
history-empty = Aquí no hay partidas.
# On a past game's button. $day: 15, $month: 1
history-date = { $day }/{ $month }
# Heads a replay. $number: 3, $count: 40
replay-step = jugada { $number } de { $count }
replay-left = Hasta aquí tu partida.
replay-unknown = No puedo enseñarte esa partida. Para ver las tuyas: /mi_puesto
button-history = 🎞 Últimas partidas
button-next-own = ⏩ Mi siguiente turno

## A group's ratings

ratings-heading = 📈 Puntuaciones del grupo
ranking-empty = Aquí aún nadie tiene puntuación. Hacen falta al menos dos personas en la partida.
ranking-in-groups = Cada grupo tiene su clasificación: escribe /clasificacion en el grupo.
button-ratings = 📈 Puntuaciones
button-hide = 🙈 Ocultarme
button-show = 👀 Mostrarme
