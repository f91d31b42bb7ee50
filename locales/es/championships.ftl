## Opening and signing up

# Data, not prose: the command's spelling.
command-championship = torneo
command-championship-about = Organizar un torneo
championship = Torneo
championship-pick = 🏅 ¡Un torneo! Quien gane se lleva la txapela. ¿A qué jugamos?
# In the choice of game, and on the sign-up. $least: 4; $most: 32.
championship-knockout = Eliminatorias, de { $least } a { $most } personas.
# In the choice of game. $least: 2; $most: 12.
championship-evening = Una velada de varias partidas, de { $least } a { $most } personas, con puntos según el puesto.
# On the sign-up, and as a pop-up (200 characters). $count: 3, 5, 7 or 10.
championship-deals = Una velada de { $count } partidas.
# Folded, on the sign-up. $wait: “5 min”.
championship-knockout-rules =
    Una sola partida: quien pierde queda fuera. Se juega en el chat privado (aquí, si no lo has abierto) y la final, aquí.
    Cuando te llame tendrás { $wait } para presentarte; si no, pierdes.
# Folded, on the sign-up. $wait: “5 min”; $count: 2.
championship-evening-rules =
    El último puesto vale 1 punto, y cada puesto por encima, 1 más.
    Cuando te llame tendrás { $wait } para presentarte. Si un bot juega una partida por ti, esa no puntúa. Con { $count } seguidas quedas fuera.
# Above the names on the sign-up. $count: 3; $most: 12.
championship-entrants = Participantes: { $count } de { $most }
championship-join = Pulsa «Unirme» para apuntarte.
# On the sign-up, above its countdown. $name: “Ane”, the organiser.
championship-call = { $name } o quien administre el grupo debe empezarlo antes de que acabe el plazo.
championship-entered = Te has apuntado.
# A pop-up (200 characters). $button: “Play in private”, as the group's message has it.
championship-entered-unreachable = Te has apuntado. Pulsa también «{ $button }», o tus partidas tendrán que esperar mesa en el grupo.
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
# Under a knockout match. $name: “Ane”, its winner; $round: “Semi-finals”.
match-through = 🏅 { $name } sigue adelante. Siguiente ronda: { $round }.
match-call-next = Avisaré cuando se conozca su rival.
match-final-next = La final se juega en el grupo.
# On a closed table. $names: “Ane and Ben”, who did not turn up or gave up; $count: 2, how many they are.
match-forfeit =
    { $count ->
        [one] 🏳️ { $names } queda fuera por abandono.
       *[other] 🏳️ { $names } quedan fuera por abandono.
    }
match-next-deal = Siguiente partida:
# Above an evening's points. $number: 2, the games played; $count: 5, the games in all.
standings-after = Clasificación tras { $number } de { $count }
button-ready = ✋ Aquí estoy
button-next-deal = ▶️ Repartir ya
ask-forfeit = Si sales ahora quedas fuera del torneo y pierdes la partida que estés jugando. ¿Salir?
closed-forfeited = La mesa se ha cerrado: no queda gente suficiente.

## The end

# In the group. $name: “Ane”.
championship-won = 🎉 ¡{ $name } se lleva la txapela!
# Under the champion's name, speaking of them. $mark: 🏅.
championship-mark = Aquí su nombre llevará { $mark } hasta que alguien gane otro torneo.
championship-no-champion = Ha terminado sin txapela: hubo demasiados abandonos.
championship-cancelled = El torneo se ha suspendido.
championship-expired = No habrá torneo: nadie lo empezó a tiempo.
ask-call-off = ¿Suspender el torneo?
ask-call-off-running = El torneo acabará sin txapela y sus partidas se pararán. Si estás jugando una, la pierdes. ¿Suspenderlo?
# A line of a group's honours. $game: “Le Truc”; $name: “Ane”; $players: 8.
honour-championship = { $game }: 🏅 { $name } · torneo de { $players }
picture-champion = Txapela

## Why not

championship-in-groups = Para organizar un torneo, escribe /torneo en tu grupo.
championship-one-at-a-time = Este grupo ya tiene un torneo. Aquí lo tienes.
championship-over = Ese torneo ha terminado. Para organizar otro: /torneo
championship-started = El torneo ya ha empezado.
championship-entered-already = Ya te has apuntado.
championship-not-in = No estás en este torneo.
# A pop-up (200 characters). $count: 32.
championship-full = El torneo está completo: caben { $count } personas como máximo.
# On the sign-up, and as a pop-up (200 characters). $count: 4.
championship-too-few = Hacen falta al menos { $count } personas.
championship-organiser-only = Eso solo puede hacerlo quien organiza el torneo o administra el grupo.
# A pop-up (200 characters). $count: 5.
too-many-championships = Puedes estar en { $count } torneos como máximo. Termina o deja uno antes.
match-not-open = Esta mesa es de un torneo. Para abrir la tuya: /jugar
match-not-yours = Esta mesa es solo para quienes juegan el torneo. Para abrir la tuya: /jugar
match-over = Esta mesa ya ha jugado todas sus partidas. Para abrir otra: /jugar
match-no-stopping = Esta mesa es de un torneo. Para suspenderlo, escribe /torneo en el grupo.
