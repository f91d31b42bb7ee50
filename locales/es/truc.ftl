game-truc = Le Truc
about-truc = Dos personas, tres cartas y mucho farol. A 12 puntos.
crib-truc =
    La carta más alta gana la baza; dos bazas, la mano; 12 puntos, la partida.
    9 ‹ 10 ‹ J ‹ Q ‹ K ‹ A ‹ 8 ‹ 7
    Quien no acepta una subida pierde la mano. Con «Mi resto» se juega la partida entera.
truc-order = Fuerza: 9 ‹ 10 ‹ J ‹ Q ‹ K ‹ A ‹ 8 ‹ 7
button-card-low = La baja
button-card-mid = La media
button-card-high = La alta
button-card-last = Última carta
button-raise = ¡Dos más!
button-remainder = ¡Mi resto!
button-redeal = Repartir de nuevo
button-accept = Quiero
button-refuse = No quiero
button-fold = Retirarme
# One card inside a sentence. $rank: 7, or “K”.
card-name-french = { $rank ->
    [9] un nueve
    [10] un diez
    [J] una sota
    [Q] una reina
    [K] un rey
    [A] un as
    [8] un ocho
   *[7] un siete
}

## The board

# On the board. $number: 3.
hand-number = Mano { $number }
# On the board, after the hand's number. $count: 2.
stake =
    { $count ->
        [one] en juego: 1 punto
       *[other] en juego: { $count } puntos
    }
stake-game = en juego: la partida
# On the board. $number: 1. $cards: “7♥ 9♦”. $name: “Ane”, who took it.
trick-taken = Baza { $number }: { $cards } → { $name }
# On the board. $number: 1. $cards: “9♥ 9♦”.
trick-spoiled = Baza { $number }: { $cards } → empatada
# In place of the name of whoever took a trick.
spoiled = empatada
# On the board. $winners: “Ane · Ben”, who took each.
tricks = Bazas: { $winners }
# Under a finished game. $name: “Ane”. $count: 12, their points.
truc-winner = 🏆 Gana { $name } ({ $count })
# Under a finished game. $name: “Ben”. $count: 5, their points.
truc-loser = Pierde { $name } ({ $count })
# In the history. $name: “Ane”.
event-deal = 🔀 Cartas nuevas. Reparte { $name }
# In the history. $name: “Ane”. $count: 4, the stake that they ask for.
event-raise = { $name }: <b>¡Dos más!</b> ({ $count } puntos)
# In the history. $name: “Ane”.
event-remainder = { $name }: <b>¡Mi resto!</b>
# In the history. $name: “Ane”.
event-redeal = { $name }: ¿repartimos de nuevo?
# In the history. $name: “Ane”.
event-accept = { $name }: quiero
# In the history. $name: “Ane”.
event-refuse = { $name }: no quiero
# In the history. $name: “Ane”.
event-fold = { $name } se retira
# In the history. $name: “Ane”.
event-trick = Baza para { $name }
event-trick-spoiled = Baza empatada
# In the history. $name: “Ane”. $count: 2, the points won.
event-hand = ⭐ Mano para { $name } (+{ $count })
event-hand-spoiled = Tres bazas empatadas: nadie puntúa
prompt-lead-card = Echa una carta.
# To the player on turn, also in a pop-up (200 characters with the hand). $card: “K♥”.
prompt-beat = En la mesa: { $card }. Echa una carta.
# To the player on turn, also in a pop-up (200 characters with the hand). $stake: 4.
prompt-raise = Tu rival propone jugar la mano a { $stake } puntos. ¿Quieres?
prompt-remainder = Tu rival propone jugarse la partida en esta mano. ¿Quieres?
prompt-redeal = Tu rival pide repartir de nuevo. ¿Quieres?

## Pop-ups

warning-remainder = Si tu rival acepta, quien gane esta mano gana la partida.
warning-accept-remainder = Si aceptas, quien gane esta mano gana la partida.
warning-fold = Si te retiras, pierdes esta mano.
warning-fold-game = Si te retiras, pierdes la partida.
warning-refuse-game = Si dices «no quiero», pierdes la partida.
illegal-must_answer = Contesta primero: quiero o no quiero.
illegal-nothing_to_answer = No hay nada que contestar. Echa una carta.
illegal-redeal_not_allowed = Solo lo pide quien no reparte, una vez, al empezar la mano.
illegal-remainder_stands = Ya está en juego la partida: no se puede subir más.
illegal-already_requested = Ya has subido. Ahora echa una carta.
illegal-must_alternate = En esta mesa nadie sube dos veces seguidas.
illegal-top_stake = No se puede subir de 12 puntos.

## Each is shown once, in a first game. At most 125 characters, to share a pop-up with a hand.

lesson-truc-goal = La carta más alta gana la baza, y dos bazas ganan la mano. Ojo: el siete es la mejor, luego el ocho.
lesson-raise = «¡Dos más!» sube el valor de la mano. Quien no acepta la pierde, por lo que valía antes. ¡Vale ir de farol!
lesson-spoiled = Dos cartas iguales empatan la baza. Entonces manda la primera baza que no acabe en empate.
lesson-remainder = «¡Mi resto!» es el órdago de Le Truc: si se acepta, esa mano decide la partida.
lesson-redeal = Quien no reparte puede pedir cartas nuevas al empezar. Si su rival acepta, se reparte de nuevo.

## Command

# Data, not prose: a command, in lower-case letters with no accents.
command-truc = truc
command-truc-about = Jugar a Le Truc

## The rules

rules-truc-1 =
    <b>Objetivo</b>
    Llegar a 12 puntos antes que tu rival. En cada mano tenéis tres cartas por cabeza.

    { truc-order }
    El palo da igual.

    <b>Bazas</b>
    Sale quien no reparte. Quien echa la carta más alta gana la baza y sale en la siguiente. Con dos bazas, la mano es tuya: un punto, si nadie ha subido.
    <i>Por ejemplo: el ocho (8♣︎) gana al as (A♥️).</i>

rules-truc-2 =
    <b>Bazas empatadas</b>
    Con dos cartas iguales la baza no es de nadie. Entonces manda la primera baza que no acabe en empate. Si empatan las tres, nadie puntúa.
    <i>Por ejemplo: ganas la primera y empatas la segunda: la mano es tuya.</i>

    <b>Repartir de nuevo</b>
    Quien no reparte puede pedir cartas nuevas, una vez y antes de nada. Si su rival acepta, se reparte de nuevo.

    <b>Retirarse</b>
    Puedes dejar la mano cuando quieras; tu rival se lleva lo que esté en juego.

# A page of the rules. $ladder: “1 → 2 → 4 → 6”. $alternate: “yes” or “no”. $refusal: “game” or “stake”.
rules-truc-3 =
    <b>¡Dos más!</b>
    Antes de cada carta puedes proponer que la mano valga más: { $ladder }. Si tu rival no acepta, ganas lo que valía antes. { $alternate ->
        [yes] No puedes subir dos veces seguidas.
       *[no] Puedes subir con cada carta.
    }
    <i>Por ejemplo: con malas cartas dices «¡Dos más!» y tu rival dice «no quiero»: un punto para ti.</i>

    <b>¡Mi resto!</b>
    El órdago de Le Truc: si se acepta, quien gana la mano gana la partida. { $refusal ->
        [game] Quien no lo acepta pierde la partida.
       *[stake] Quien no lo acepta pierde solo lo que estaba en juego.
    }

## House rules

setting-ladder = 🎭 Subidas
setting-ladder-about = Le Truc. ¿Cómo sube la mano: 1, 2, 4, 6, 8, 10, 12, o saltando de 2 a 6?
setting-remainder_refusal = 🎭 No aceptar el resto
setting-remainder_refusal-about = Le Truc. ¿Qué pierde quien no acepta «Mi resto»? La mano (lo habitual) o toda la partida.
setting-alternate_raises = 🎭 Subir por turnos
setting-alternate_raises-about = Le Truc. Si se activa, nadie sube dos veces seguidas en una mano.
value-2-4-6 = 2-4-6
value-2-6-8 = 2-6-8
value-stake = la mano
value-game = la partida

## Statistics

# On a player's own page. $won: 3. $count: 8.
stat-games-won = Partidas ganadas: { $won } de { $count }
# On a player's own page. $won: 30. $count: 64.
stat-hands-won = Manos ganadas: { $won } de { $count }
# On a player's own page. $count: 2. $best: 5.
stat-streak = Victorias seguidas: { $count } (récord: { $best })
# On a player's own page. $count: 20. $accepted: 12.
stat-raises = Tus subidas: { $count } (aceptadas: { $accepted })
# On a player's own page. $count: 9.
stat-raises-taken = Subidas que aceptaste: { $count }
# On a player's own page. $worked: 3. $count: 7.
stat-bluffs = Faroles que colaron: { $worked } de { $count } 🤫
chart-won = Ganadas
chart-lost = Perdidas
result-won = 🏆 Victoria
result-lost = Derrota

## Data, not prose: the ways to type a move, separated by commas

typed-raise = dos más, subo, subir
typed-remainder = mi resto, resto, órdago
typed-redeal = repartir de nuevo, repartir
typed-accept = quiero, sí, acepto
typed-refuse = no quiero, no
typed-fold = retirarme, me retiro

## Drawn in pictures, where room is tight

picture-stake = En juego
# In a speech bubble, of about 14 characters. $stake: 4.
picture-stake-asked = ¿Jugamos { $stake }?
picture-whole-game = Partida
picture-spoiled = Empate
picture-call-raise = ¡Dos más!
picture-call-remainder = ¡Mi resto!
picture-call-redeal = ¿Otro reparto?
picture-last-hand = Anterior:
picture-folded = Retirada
picture-refused = No quiero
picture-no-points = Sin puntos
picture-weakest = menor
picture-strongest = mayor
picture-winner = Gana
picture-loser = Pierde

## The board's picture. Two short lines, which read as one.

# The picture's headline, of about 25 characters. $rank: 9, or “K”.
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
