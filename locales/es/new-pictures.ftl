## Kakajale: the board's picture. Two short lines, which read as one.

picture-play-one = Echa { $rank ->
    [3] un tres
    [4] un cuatro
    [5] un cinco
    [6] un seis
    [7] un siete
    [8] un ocho
    [9] un nueve
    [10] un diez
    [jack] una sota
    [knight] un caballo
    [king] un rey
    [1] un as
   *[2] un dos
}
picture-play-several = Echa { $count ->
    [2] dos
    [3] tres
    [4] cuatro
    [5] cinco
    [6] seis
    [7] siete
    [8] ocho
    [9] nueve
    [10] diez
    [11] once
   *[12] doce
} { $rank ->
    [3] treses
    [4] cuatros
    [5] cincos
    [6] seises
    [7] sietes
    [8] ochos
    [9] nueves
    [10] dieces
    [jack] sotas
    [knight] caballos
    [king] reyes
    [1] ases
   *[2] doses
}
picture-or-higher = { $count ->
    [1] o una carta más alta
    [2] o una pareja más alta
    [3] o un trío más alto
   *[other] o { $count } iguales más altas
}
picture-or-two-of-coins = o el dos de oros
picture-opening = El tres de oros
picture-opening-how = abre la partida
picture-lead-how = echa una o varias iguales

## Le Truc: the board's picture. Two short lines, which read as one.

picture-beat = Supera { $rank ->
    [9] el nueve
    [10] el diez
    [J] la sota
    [Q] la reina
    [K] el rey
    [A] el as
   *[8] el ocho
}
picture-beat-how = con una carta más alta
picture-unbeatable = Nada gana al siete
picture-unbeatable-how = otro siete empata
picture-no-card = Mesa vacía
picture-no-card-how = gana la carta más alta
