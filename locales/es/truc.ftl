game-truc = Le Truc
about-truc = Dos jugadores, tres cartas y mucho farol. A 12 puntos.
truc-order = Fuerza: 9 ‹ 10 ‹ J ‹ Q ‹ K ‹ A ‹ 8 ‹ 7
button-card = Carta { $number }
button-raise = ¡Dos más!
button-remainder = ¡Mi resto!
button-redeal = Repartir de nuevo
button-accept = Quiero
button-refuse = No quiero
button-fold = Retirarme

## The board

hand-number = Mano { $number }
stake =
    { $count ->
        [one] en juego: 1 punto
       *[other] en juego: { $count } puntos
    }
stake-game = en juego: la partida
trick-taken = Baza { $number }: { $cards } → { $name }
trick-spoiled = Baza { $number }: { $cards } → empatada
truc-winner = 🏆 Gana { $name }
event-deal = 🔀 Cartas nuevas. Reparte { $name }
event-raise = { $name }: <b>¡Dos más!</b> ({ $count } puntos)
event-remainder = { $name }: <b>¡Mi resto!</b>
event-redeal = { $name }: ¿repartimos de nuevo?
event-accept = { $name }: quiero
event-refuse = { $name }: no quiero
event-fold = { $name } se retira
event-trick = Baza para { $name }
event-trick-spoiled = Baza empatada
event-hand = ⭐ Mano para { $name } (+{ $count })
event-hand-spoiled = Tres bazas empatadas: nadie puntúa
prompt-lead-card = Echa una carta.
prompt-beat = En la mesa: { $card }. Echa una carta.
prompt-raise = Proponen jugar la mano a { $stake } puntos. ¿Quieres?
prompt-remainder = Proponen jugarse la partida en esta mano. ¿Quieres?
prompt-redeal = Piden cartas nuevas para los dos. ¿Quieres?

## Pop-ups

warning-remainder = Si te lo quieren, quien gane esta mano gana la partida.
warning-accept-remainder = Si quieres, quien gane esta mano gana la partida.
warning-fold = Si te retiras, pierdes esta mano.
warning-fold-game = Si te retiras, pierdes la partida.
warning-refuse-game = Si no quieres, pierdes la partida.
illegal-already_played = Esa carta ya la has echado.
illegal-must_answer = Contesta primero: quiero o no quiero.
illegal-nothing_to_answer = No hay nada que contestar. Echa una carta.
illegal-redeal_not_allowed = Solo lo pide quien no reparte, una vez, al empezar la mano.
illegal-remainder_stands = Ya está en juego la partida: no se puede subir más.
illegal-already_requested = Ya has subido. Ahora echa una carta.
illegal-must_alternate = En esta mesa nadie sube dos veces seguidas.
illegal-top_stake = No se puede subir de 12 puntos.

## Each is shown once, in a first solo game

lesson-truc-goal = La carta más alta gana la baza, y dos bazas ganan la mano. Ojo: el 7 es la mejor, luego el 8.
lesson-raise = «¡Dos más!» sube el valor de la mano. Quien no quiere la pierde, por lo que valía antes. ¡Vale ir de farol!
lesson-spoiled = Dos cartas iguales empatan la baza. Entonces decide la mano la primera baza ganada.
lesson-remainder = «¡Mi resto!» es el órdago de Le Truc: si se quiere, esa mano decide la partida.
lesson-redeal = Quien no reparte puede pedir cartas nuevas al empezar. Si el otro quiere, cambian los dos.
