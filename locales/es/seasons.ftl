months = Enero, Febrero, Marzo, Abril, Mayo, Junio, Julio, Agosto, Septiembre, Octubre, Noviembre, Diciembre
month-of-year = { $month } de { $year }
champions = { $count ->
    [one] 🎉 ¡Tenemos campeón o campeona!
   *[other] 🎉 ¡Tenemos campeones!
}
hall-way = Palmarés: /clasificacion
hall-heading = 🏛 Palmarés
hall-empty = Todavía está vacío. Al acabar el mes entrará quien vaya en cabeza en cada juego.
honour-season = { $game }: 🏅 { $name } · { $points ->
    [one] 1 punto
   *[other] { $points } puntos
}
season-race = 🏁 Así va este mes
season-rule =
    Gana el mes quien suma más puntos, por encima de cero, con { $games } partidas como mínimo.
    Cada partida da desde +{ $points }, a la primera persona, hasta −{ $points }, a la última. No cuentan los bots ni las partidas de menos de { $moves } jugadas.
    Abandonar resta { $cost } y no da puntos a nadie.
    Si un bot hace la mayoría de tus jugadas, solo puedes perder puntos.
    En caso de empate gana quien jugó menos partidas y, después, quien llegó antes.
button-hall = 🏛 Palmarés
