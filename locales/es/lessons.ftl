# Data, not prose: the command's spelling.
command-learn = aprender
command-learn-about = Aprender a jugar
# On a newcomer's first screen, where it shares a row with two others, and on the help and the rules.
button-learn = 📘 Aprender
learn-pick = 📘 Aprende con una partida corta. Te diré qué hacer, paso a paso. ¿Qué juego?
# In a group, above a button for each game.
learn-in-private = 📘 Aprende a jugar en tres minutos, en el chat privado.
# The table's name. $game: Le Truc.
learn-table = 📘 Lección: { $game }
# While the bots move.
learn-watch = Mira lo que pasa.
# A pop-up: 200 characters.
learn-no-hints = La propia lección te dice qué hacer.
# A pop-up: 200 characters.
learn-again = Para repetir la lección: /aprender
# In a lesson that was begun under an earlier version of the bot.
learn-changed = Esta lección ha cambiado. Para empezar la nueva: /aprender
learn-left = Has dejado la lección. Puedes volver a empezarla cuando quieras.
button-learn-play = ▶️ Jugar una partida de verdad
# $game: Le Truc.
button-learn-game = 📘 Aprender: { $game }

## Kakajale's lesson. Plain text: an idea, and on a new line what to do. At most 140 characters.

learn-kakajale-goal =
    Gana quien antes se queda sin cartas. Empieza quien tiene el tres de oros (3🪙), con esa carta.
    👉 Echa el tres.
learn-kakajale-follow =
    Por turnos, se echa una carta igual o más alta. En la mesa hay un seis.
    👉 Echa el siete.
learn-kakajale-order =
    El as y el dos son las más altas: 3 ‹ … ‹ 7 ‹ Sota ‹ Caballo ‹ Rey ‹ 1 ‹ 2.
    👉 Supera al rey: echa el as (1).
learn-kakajale-cleared =
    Nadie ha echado más y la mesa se limpia. Sales tú, con la carta que quieras.
    👉 Echa la más baja: el cuatro.
learn-kakajale-plost =
    Echar una carta igual es un «plost»: quien va después pierde el turno.
    👉 Echa tu seis sobre el seis.
learn-kakajale-pass =
    Si no puedes echar, o no quieres, pasa. Después podrás volver a echar.
    👉 Pulsa «Paso».
learn-kakajale-sets =
    Quien sale puede echar varias cartas iguales. El resto debe echar otras tantas.
    👉 Echa los dos cincos.
learn-kakajale-coins =
    El dos de oros (2🪙), él solo, gana a todo y limpia la mesa.
    👉 Echa el dos de oros.
learn-kakajale-last =
    ¡A tiempo! Quien acaba con el dos de oros queda en último lugar.
    👉 Echa las dos sotas y gana.
# Under the finished game: 260 characters.
learn-kakajale-end =
    ¡Has ganado: eres Presidente! Quien acaba en último lugar es Kakajale.
    Desde la segunda partida, el Kakajale paga tributo al Presidente: le da sus dos mejores cartas y recibe las dos peores.

## Le Truc's lesson, in the same form

learn-truc-trick =
    Cada cual echa una carta: eso es una baza. La gana la carta más alta.
    👉 Echa el as (A).
learn-truc-order =
    ¡El ocho gana al as! Aquí la más alta es el siete, luego el ocho y luego el as.
    👉 Supera a la reina: echa el siete.
learn-truc-hand =
    Con dos bazas ganas la mano: un punto. La partida es a 12 puntos.
    👉 Echa el rey (K).
learn-truc-accept =
    ¡Punto para ti! Ahora tu rival quiere subir la apuesta a 2 puntos. Tienes buenas cartas.
    👉 Pulsa «Quiero».
learn-truc-spoil =
    Dos cartas iguales empatan la baza: no es de nadie.
    👉 Echa la reina (Q).
learn-truc-decide =
    Si hay un empate, la primera baza ganada decide la mano.
    👉 Supera al as: echa el ocho.
learn-truc-bluff =
    Tú también puedes subir la apuesta. Tienes malas cartas, pero tu rival no lo sabe. ¡Ve de farol!
    👉 Pulsa «¡Dos más!».
learn-truc-refuse =
    ¡Se lo ha creído! Ahora sube tu rival. Si no aceptas, gana la mano, pero solo un punto.
    👉 Pulsa «No quiero».
learn-truc-redeal =
    Otra vez malas cartas. Quien empieza la mano puede pedir otras para ambos.
    👉 Pulsa «Repartir de nuevo».
learn-truc-remainder =
    ¡Dos sietes! Echa el órdago: toda la partida en esta mano.
    👉 Pulsa «¡Mi resto!» y luego «Confirmar».
learn-truc-all-in =
    Tu rival acepta. Los dos sietes valen lo mismo: el palo da igual.
    👉 Echa el siete de corazones (7♥️).
learn-truc-last =
    Quien gana una baza sale en la siguiente.
    👉 Echa el otro siete y gana.
# Under the finished game: 260 characters.
learn-truc-end =
    12 puntos: ¡has ganado!
    Una cosa más: en una partida de verdad, «Retirarme» da la mano por perdida.
