game-kakajale = Kakajale
about-kakajale = Quédate sin cartas antes que nadie. ¡Quien acabe en último lugar será Kakajale!
crib-kakajale =
    Quédate sin cartas. Echa tantas como haya en la mesa, iguales o más altas, o pasa.
    3 ‹ … ‹ Rey ‹ 1 ‹ 2
    Si igualas, saltas a quien va después.
    El 2🪙 gana a todo, pero no acabes con él.
rank-jack = Sota
rank-knight = Caballo
rank-king = Rey
# A set on a button or in a hand, where its faces would be too long. It gets a capital: “Two kings”.
set-label = { card-name-several }
title-president = Presidente
title-vice-president = Vicepresidente
title-herria = Pueblo
title-kaka = Kaka
title-kakajale = Kakajale
button-pass = Paso
# A button that says how many cards to lead, of about 9 characters. $count: 2.
button-count =
    { $count ->
        [one] 1 carta
       *[other] { $count } cartas
    }
# One card inside a sentence, as after “Play”. $rank: 3, or “king”.
card-name-one = { $rank ->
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
# A set inside a sentence, and with a capital on a button. $count: 2. $rank: 5, or “king”.
card-name-several = { $count ->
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
card-name-two-of-coins = el dos de oros
card-name-three-of-coins = el tres de oros

## The board

# After a name on the board: how many they hold. $count: 7.
cards =
    { $count ->
        [one] 1 carta
       *[other] { $count } cartas
    }
# On the board: how many each player holds. $seats: “Ane 7 · Ben 5 · Cris 6”.
cards-left = Cartas: { $seats }
# After the name of someone who has finished. $place: 2.
seat-finished = puesto { $place }
# In the history. $name: “Ane”. $cards: “5 5” or “King”.
event-plost = { $name }: { $cards } 💥 ¡Plost!
# In the history. $name: “Ane”, or “Ane and Ben”.
event-pass = { $name }: paso
# In the history. $name: “Ane”.
event-skip = { $name } pierde el turno
# In the history. $name: “Ane”.
event-lead = 🧹 Mesa limpia. Sale { $name }
# In the history. $name: “Ane”.
event-out = 🏁 { $name } se queda sin cartas
# In the history, as the player would say it. $name: “Ane”. $cards: “5 5”, their last.
event-out-with = { $name }: { $cards } 🏁 ¡He terminado!
# In the history. $name: “Ane”.
event-stranded = 💩 { $name } acaba con el dos de oros: último puesto
# In the history. $poor: “Ane”, who gives the best cards. $rich: “Ben”. $count: 1 or 2, each way.
event-tax =
    { $count ->
        [one] 💰 Tributo: { $poor } ⇄ { $rich }, 1 carta
       *[other] 💰 Tributo: { $poor } ⇄ { $rich }, { $count } cartas
    }
prompt-open = Sal con el tres de oros (3🪙).
prompt-lead = Mesa vacía: sal con lo que quieras.
# To the player on turn, also in a pop-up (200 characters with the hand). $top: “5 5” or “King”.
prompt-follow = En la mesa: { $top }. Iguala o supera.

## Pop-ups

# To one player, also in a pop-up (200 characters with the hand). $paid: “an ace and the two of coins”.
# $received: “two threes”.
tax-news = 💰 Tributo. Das: { $paid }. Recibes: { $received }
# In a pop-up (200 characters with the hand), after a tap on a card held several times. $cards: “5 5 5”.
ask-count = { $cards }: pulsa otra vez para echarlo todo, o elige cuántas cartas.
warning-strands-two = Solo te quedará el dos de oros, y quien acaba con él queda en último lugar.
illegal-must_open_with_threes = La partida se abre con el tres de oros: echa treses.
illegal-leader_cannot_pass = Sales tú: no puedes pasar.
illegal-wrong_count = Hay que echar el mismo número de cartas.
illegal-too_low = Es demasiado baja.
illegal-not_enough_cards = No tienes suficientes.
illegal-count_is_set = Pulsa una carta, o pasa.
illegal-pick_rank_first = Pulsa primero la carta y luego cuántas.

## Each is shown once, in a first game. At most 125 characters, to share a pop-up with a hand.

lesson-kakajale-goal = Quédate sin cartas. Iguala o supera las de la mesa con otras tantas. El tres es la menor; el dos, la mayor.
lesson-three-of-coins = Abre la partida quien tiene el tres de oros (3🪙), y lo hace con él.
lesson-plost = Plost: al igualar el valor de la mesa, quien va después pierde el turno.
lesson-two-of-coins = El dos de oros (2🪙) gana a todo y limpia la mesa. No lo dejes para el final, ¡o serás Kakajale!
lesson-tax = Tributo: el Kakajale da sus dos mejores cartas al Presidente y recibe sus dos peores. Kaka cambia una.

## Command

# Data, not prose: a command, in lower-case letters with no accents.
command-kakajale = kakajale
command-kakajale-about = Jugar al Kakajale

## The rules

# A page of the rules. $packs: 1, or 0 for automatic. $deck: 40. $order: “3 ‹ 4 ‹ … ‹ King ‹ 1 ‹ 2”.
rules-kakajale-1 =
    <b>Objetivo</b>
    Quedarte sin cartas antes que nadie. Se reparten todas.

    <b>Cartas</b>
    { $packs ->
        [0] Una baraja de { $deck } (dos, si juegan siete o más).
        [1] Una baraja de { $deck }.
       *[other] { $packs } barajas de { $deck }.
    } De menor a mayor:
    { $order }

    Abre quien tiene el tres de oros (3🪙): lo echa solo o con más treses.

# A page of the rules. $reentry: “yes” or “no”, whether one may play after passing.
rules-kakajale-2 =
    <b>Cómo se juega</b>
    Quien sale echa una o más cartas del mismo valor. El resto, por turno, echa otras tantas, iguales o más altas, o pasa.

    <i>Por ejemplo: sobre dos cincos (5 5) valen dos cincos, dos sietes o dos reyes; no valen dos cuatros ni un siete suelto.</i>

    { $reentry ->
        [no] Quien pasa no vuelve a echar hasta que se limpie la mesa.
       *[yes] Aunque pases, puedes echar cuando te vuelva a tocar.
    } Si nadie más echa, acaba la ronda: se limpia la mesa y sale quien hizo la última jugada.

rules-kakajale-3 =
    <b>¡Plost!</b>
    Si igualas el valor de la mesa, quien va después pierde el turno.
    <i>Por ejemplo: un seis sobre otro seis.</i>

    <b>El dos de oros (2🪙)</b>
    Se echa solo, sobre lo que sea. Limpia la mesa y sales tú. Pero si es tu última carta, ¡quedas en último lugar!

    Cuando alguien se queda sin cartas también se limpia la mesa, y sale quien va después.

rules-kakajale-4 =
    <b>Títulos</b>
    👑 Presidente: primer puesto
    🎩 Vicepresidente: segundo puesto
    👤 Pueblo: puestos intermedios
    🧻 Kaka: penúltimo puesto
    💩 Kakajale: último puesto
    Entre tres: Presidente, Pueblo y Kakajale.

    <b>Tributo</b>
    En la siguiente partida, el Kakajale da sus dos mejores cartas al Presidente y recibe las dos peores de este. Kaka y Vicepresidente cambian una.

## House rules

setting-deck = 👑 Cartas por baraja
setting-deck-about = Kakajale. La de 40 es la de siempre; la de 48 añade ochos y nueves; la de 52, también dieces.
setting-packs = 👑 Barajas
setting-packs-about = Kakajale. Automático: una si juegan hasta seis, y dos si son más.
setting-reentry = 👑 Echar tras pasar
setting-reentry-about = Kakajale. ¿Puede quien ha pasado volver a echar en la misma ronda?

## Statistics

# On a player's own page. $title: “👑 President”.
stat-title = Título actual: { $title }
# On a player's own page. $titles: “👑 3 · 💩 1”.
stat-titles = Títulos: { $titles }
# On a player's own page. $count: 3, games in a row.
stat-presidency = Presidencia más larga: { rank-games }
# On a player's own page. $count: 3.
stat-escapes = Veces que dejaste de ser Kakajale: { $count }
# On a player's own page. $count: 12.
stat-plosts = Plosts hechos: { $count }

## Data, not prose: the ways to type a move, separated by commas

typed-pass = paso, pasar
typed-two-of-coins = dos de oros, 2 de oros
typed-three-of-coins = tres de oros, 3 de oros
typed-count-1 = un, una
typed-count-2 = dos
typed-count-3 = tres
typed-count-4 = cuatro
typed-count-5 = cinco
typed-count-6 = seis
typed-count-7 = siete
typed-count-8 = ocho
typed-count-9 = nueve
typed-count-10 = diez
typed-count-11 = once
typed-count-12 = doce

## Drawn in pictures, where room is tight

picture-jack = Sota
picture-knight = Caballo
picture-king = Rey
picture-title-president = Presidente
picture-title-vice-president = Vicepresidente
picture-title-herria = Pueblo
picture-title-kaka = Kaka
picture-title-kakajale = Kakajale
picture-empty-table = Mesa vacía
picture-pass = paso
picture-skip = plost
picture-plost = ¡Plost!
picture-enjoy-your-meal = ¡Que aproveche!

## The board's picture. Two short lines, which read as one.

# The picture's headline, of about 25 characters. $cards: “two fives”.
picture-play = Echa { $cards }
# Its second line. $count: 2, the cards to play.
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
