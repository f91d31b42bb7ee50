# Data, not prose: twelve names, with a comma and a space between each two.
months = Enero, Febrero, Marzo, Abril, Mayo, Junio, Julio, Agosto, Septiembre, Octubre, Noviembre, Diciembre
# A heading. In Basque a year's ending depends on how it is read (2027ko, 2030eko), so it stays bare.
# $month: January, $year: 2027
month-of-year = { $month } de { $year }

## This month's points

season-heading = 🏆 Clasificación del grupo
season-empty = Este mes aún nadie tiene puntos. Hacen falta al menos dos personas en la partida. ¿Quién se estrena?
# Folded under the leaderboard, so only its start is in sight. $games: 5, $points: 10, $cost: 20, $moves: 10
season-rule =
    Gana el mes quien suma más puntos, por encima de cero, con { $games } partidas como mínimo.
    Cada partida da de +{ $points } (primer puesto) a −{ $points } (último), sin contar los bots.
    Abandonar resta { $cost }.
    No dan puntos las partidas amistosas ni las de menos de { $moves } jugadas.
# Under a group's podium, where each name has its points, as “+10”. One line of a phone: about 38 characters.
season-earned = 🏆 Puntos del mes: /clasificacion
season-unearned = 🏆 Esta partida no ha dado puntos del mes: /clasificacion
# A player's own score in a group. It may be in a pop-up, of 200 characters in all. $points: +13
season-own = Puntos del mes: { $points }

## Champions

# Heads the news in a group, once a month. $count: 2 (one for each game)
champions = { $count ->
    [one] 🎉 ¡Tenemos campeón o campeona!
   *[other] 🎉 ¡Tenemos campeones!
}
hall-way = Palmarés: /clasificacion
hall-heading = 🏛 Palmarés
hall-empty = Todavía está vacío. Al acabar el mes entrará quien vaya en cabeza en cada juego.
# A line of the hall of fame. $game: 👑 Kakajale, $name: Ane, $points: 50
honour-season = { $game }: 🏅 { $name } · { $points ->
    [one] 1 punto
   *[other] { $points } puntos
}
button-hall = 🏛 Palmarés
