## Opening and signing up

command-championship = torneo
command-championship-about = Organizar un torneo
championship = Torneo
championship-pick = 🏅 ¡Un torneo! Quien gane se lleva la txapela. ¿A qué jugamos?
championship-knockout = Eliminatorias, de { $least } a { $most } personas.
championship-evening = Una velada de varias partidas, de { $least } a { $most } personas, con puntos según el puesto.
championship-deals = Una velada de { $count } partidas.
championship-knockout-rules =
    Cada cruce es a una partida, con cabezas de serie según la puntuación. Se juegan a la vez, en vuestros chats privados conmigo, o aquí si alguien no lo ha abierto. La final se juega aquí.
    Cuando te llame tendrás { $wait } para presentarte; si no, pierdes.
championship-evening-rules =
    El último puesto vale 1 punto, y cada puesto por encima, 1 más. En caso de empate gana quien tenga más primeros puestos y, después, el mejor puesto en la última partida.
    Cuando te llame tendrás { $wait } para presentarte. Una partida que un bot acabe o juegue en su mayor parte por ti no da puntos, y con { $count } seguidas quedas fuera.
championship-entrants = Participantes: { $count } de { $most }
championship-call = Pulsa «Unirme» para apuntarte. { $name } o quien administre el grupo debe empezarlo antes de que acabe el plazo.
championship-entered = Te has apuntado.
championship-entered-unreachable = Te has apuntado. Pulsa también «Jugar en privado», o tus partidas tendrán que esperar mesa en el grupo.
championship-private-ready = Puedes jugar aquí tus partidas del torneo. Te escribiré cuando toque la siguiente. La final se juega en el grupo.
championship-withdrawn = Has dejado el torneo.
button-retire = 🚪 Salir
button-call-off = ✖️ Suspender
button-play-private = 🔒 Jugar en privado

## Matches

round-of-32 = Dieciseisavos
round-of-16 = Octavos
round-of-8 = Cuartos
round-of-4 = Semifinales
round-of-2 = Final
match-call = ¡A jugar! Pulsa «Aquí estoy». Quien no lo haga a tiempo queda fuera.
match-call-in-chat = Para jugar, pulsa «Aquí estoy» en el chat.
match-next-in-chat = El siguiente cruce se anuncia en el chat, no aquí.
match-next-deal-soon = La siguiente partida empezará sola.
match-misses = También queda fuera quien deje pasar dos turnos seguidos.
match-ready = Muy bien. Repartiré cuando no falte nadie.
match-through = 🏅 { $name } sigue adelante. Siguiente ronda: { $round }.
match-call-next = Avisaré cuando se conozca su rival.
match-final-next = La final se juega en el grupo.
match-forfeit =
    { $count ->
        [one] 🏳️ { $names } queda fuera por abandono.
       *[other] 🏳️ { $names } quedan fuera por abandono.
    }
match-next-deal = Siguiente partida:
standings-after = Clasificación tras { $number } de { $count }
button-ready = ✋ Aquí estoy
button-next-deal = ▶️ Repartir ya
ask-forfeit = Si sales ahora quedas fuera del torneo, y pierdes la partida que estés jugando. ¿Salir?
closed-forfeited = La mesa se ha cerrado: no queda gente suficiente.

## The end

championship-won = 🎉 ¡{ $name } se lleva la txapela!
championship-mark = Aquí su nombre llevará { $mark } hasta que alguien gane otro torneo.
championship-no-champion = Ha terminado sin txapela: hubo demasiados abandonos.
championship-cancelled = El torneo se ha suspendido.
championship-expired = No habrá torneo: nadie lo empezó a tiempo.
ask-call-off = ¿Suspender el torneo?
ask-call-off-running = El torneo acabará sin txapela y sus partidas se pararán. Si estás jugando una, la pierdes. ¿Suspenderlo?
honour-championship = { $game }: 🏅 { $name } · torneo de { $players }
picture-champion = Txapela

## Why not

championship-in-groups = Los torneos se juegan en grupos. Escribe /torneo en el tuyo.
championship-one-at-a-time = Este grupo ya tiene un torneo, y solo puede haber uno a la vez.
championship-over = Ese torneo ha terminado. Para organizar otro: /torneo
championship-started = El torneo ya ha empezado.
championship-entered-already = Ya te has apuntado.
championship-not-in = No estás en este torneo.
championship-full = El torneo está completo: el máximo es de { $count } personas.
championship-too-few = Hacen falta al menos { $count } personas.
championship-organiser-only = Eso solo puede hacerlo quien organiza el torneo o administra el grupo.
too-many-championships = Estás en { $count } torneos, que es el máximo. Termina o deja uno antes.
match-not-open = Esta mesa es de un torneo. Para abrir la tuya: /jugar
match-not-yours = Eso solo pueden hacerlo quienes juegan en esta mesa del torneo.
match-over = Esta mesa ya ha jugado todas sus partidas. Para abrir otra: /jugar
match-no-stopping = Esta mesa es de un torneo. Para abandonar: /salir. Para suspenderlo: /torneo, en el grupo.
