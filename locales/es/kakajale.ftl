game-kakajale = Kakajale
about-kakajale = Quédate sin cartas antes que nadie. ¡El último es el Kakajale!
rank-jack = Sota
rank-knight = Caballo
rank-king = Rey
title-president = Presidente
title-vice-president = Vicepresidente
title-herria = Pueblo
title-kaka = Kaka
title-kakajale = Kakajale
button-pass = Paso

## The board

cards =
    { $count ->
        [one] 1 carta
       *[other] { $count } cartas
    }
seat-finished = puesto { $place }
event-plost = { $name }: { $cards } 💥 ¡Plost!
event-pass = { $name }: paso
event-skip = { $name } pierde el turno
event-lead = 🧹 Mesa limpia. Sale { $name }
event-out = 🏁 { $name } se queda sin cartas
event-stranded = 💩 { $name } acaba con el dos de oros: último puesto
event-tax =
    { $count ->
        [one] 💰 Tributo: { $poor } ⇄ { $rich }, 1 carta
       *[other] 💰 Tributo: { $poor } ⇄ { $rich }, { $count } cartas
    }
prompt-open = Sal con el 3🪙, solo o con más treses.
prompt-lead = Mesa vacía: sal con lo que quieras.
prompt-follow = En la mesa: { $top }. Iguala o supera.

## Pop-ups

tax-news = 💰 Tributo. Das: { $paid }. Recibes: { $received }
ask-count = Tienes { $rank }×{ $count }. Pulsa otra vez para echar todas, o elige cuántas (×1, ×2…).
warning-strands-two = Te quedarás solo con el dos de oros, y quien acaba con él queda último.
illegal-must_open_with_threes = La partida se abre con el tres de oros: echa treses.
illegal-leader_cannot_pass = Sales tú: no puedes pasar.
illegal-wrong_count = Hay que echar el mismo número de cartas.
illegal-too_low = Es demasiado baja.
illegal-not_enough_cards = No tienes suficientes.
illegal-count_is_set = Pulsa una carta o «Paso».
illegal-pick_rank_first = Pulsa primero la carta y luego cuántas.

## Each is shown once, in a first solo game

lesson-kakajale-goal = Echa tantas cartas como haya en la mesa, iguales o más altas. El 3 es la más baja; sobre el Rey van el 1 y el 2.
lesson-three-of-coins = Abre la partida quien tiene el tres de oros (3🪙), y lo hace con él.
lesson-plost = Plost: al igualar la carta de la mesa, el siguiente pierde el turno.
lesson-two-of-coins = El dos de oros (2🪙), solo, gana a todo y limpia la mesa. No lo dejes para el final: ¡es último puesto!
lesson-tax = Tributo: el Kakajale da sus dos mejores cartas al Presidente y recibe las dos peores. Kaka y Vicepresidente cambian una.
