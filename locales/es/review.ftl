### A review of one player's moves, which the bot sends them in private.
### Each comment has a verdict, the position, and then one reason.

button-review = 🎓 Repaso
# A button, two to a row. $number is the comment's (1 to 4), not the move's.
button-review-position = 🎞 Ver la { $number }
review-title = Repaso
review-working = Repasando tus jugadas…
review-not-yours = El repaso es para quienes jugaron esa partida, una vez terminada.
review-busy = Tengo demasiadas partidas por repasar. Prueba dentro de un minuto.
review-too-many = Has pedido muchos repasos seguidos. Prueba dentro de un minuto.
review-no-choices = En esta partida no tuviste que decidir nada. No hay nada que repasar.
review-nothing = ✅ Nada que corregir: no veo ningún fallo claro en tus jugadas.
# After the mistakes, when no move stood out as good. $count is a number of decisions (7).
review-no-praise = 👍 En el resto de tus decisiones ({ $count }) no veo ningún fallo claro.
review-basis = Juzgo por lo que podías saber en ese momento, no por cómo salieron las cartas.
# A comment's first line. $poor (“Pass”) and $good (“King”) are spelt as their buttons are.
review-mistake = Tu jugada: { $poor }. Mejor: { $good }
# A comment's first line. $good (“King”) and $poor (“Pass”) are spelt as their buttons are.
review-well-done = 👍 Bien jugado: { $good } en vez de { $poor }
# Before a mistake's reason. $size is small, middling or big.
review-cost = { $size ->
    [small] Un fallo pequeño.
    [big] Un fallo grave.
   *[middling] Un fallo.
}
# In place of a reason. $good is the better move, spelt as its button is (“Pass”).
review-played-out = No hay una regla sencilla, pero esto suele dar mejor resultado: { $good }.
live-review = Para repasar tus jugadas, pulsa «🎓 Repaso» en el chat.

## Kakajale's reasons
## A play is named in lower case, and may be one card or several, so no verb should agree with it.
## Only a reason's first letter is made a capital.

# The start of four reasons. $good is the better play (“two kings”).
# $plost is 1 if it skips the only rival, and $coins is 1 if a rival has the two of coins.
review-kakajale-unanswered = { $plost ->
    [1] Con { $good } haces plost y saltas a tu único rival.
   *[0] { $coins ->
        [0] Si echas { $good }, nadie puede responder.
       *[1] Si echas { $good }, solo pueden responder con el dos de oros.
    }
}
# $poor is the worse play (“a five”).
review-kakajale-strands_coins = Si echas { $poor }, solo te queda el dos de oros. Quien acaba con él queda en último lugar.
# $good is the better play (“two kings”).
review-kakajale-goes_out = Con { $good } te quedas sin cartas en el acto.
# $last is the play to end on (“a jack”).
review-kakajale-then_out = { review-kakajale-unanswered } Después sales tú y terminas con { $last }.
# $last is the play to end on (“a jack”).
review-kakajale-runs_out = { review-kakajale-unanswered } Después deberías poder soltar todas tus cartas seguidas, si dejas { $last } para el final.
# $sets is how many ranks are left in the hand (4).
review-kakajale-coins_on_lead = El dos de oros sirve para ganar la salida, pero ya sales tú. Guárdalo: aún tienes otros { $sets } grupos de cartas por echar.
# $sets is how many ranks are left in the hand (4).
review-kakajale-coins_too_soon = El dos de oros limpia la mesa cuando quieras, pero solo una vez. Guárdalo: aún tienes otros { $sets } grupos de cartas por echar.
# $cards is what the rival holds (1), $poor is the worse play (“a five”), and $good the better (“two kings”).
review-kakajale-blocks = A un rival solo le { $cards ->
    [one] queda una carta
   *[other] quedan { $cards } cartas
}: si echas { $poor }, podría terminar; si echas { $good }, no le llegan las cartas.
# $good is the better play (“two kings”), and $poor is the worse play (“a five”).
review-kakajale-leaves_some = Con { $good } te las quitas todas de una vez. Si echas { $poor }, necesitas otro turno para las demás.
# $set is all of that rank in the hand (“three sixes”), and $poor is the worse play (“a five”).
review-kakajale-breaks_set = Tienes { $set }. Si echas { $poor }, separas cartas que juntas son más difíciles de seguir.
# $poor is the worse play (“a five”).
review-kakajale-spends_high = Quedan pocas cartas más altas que { $poor }. Guarda las tuyas para ganar una ronda después.
review-kakajale-keeps_lead = { review-kakajale-unanswered } Te quitas cartas y vuelves a salir.
# $lowest is the hand's lowest cards (“two fours”).
review-kakajale-wins_lead = { review-kakajale-unanswered } Después sales tú y puedes quitarte { $lowest }.
# $good is the better play (“two kings”).
review-kakajale-plost = Con { $good } haces plost: quien va después pierde el turno.
# $good is the better play (“two kings”), and $poor is the worse play (“a five”).
review-kakajale-low_first = Las cartas bajas son las más difíciles de quitarse. Echa primero { $good } y deja { $poor } para después.
# $cards is what the rival holds (2), and $good is the better play (“two kings”).
review-kakajale-no_time = A un rival solo le { $cards ->
    [one] queda una carta
   *[other] quedan { $cards } cartas
}. No hay tiempo para esperar: echa { $good }.
# $good is the better play (“two kings”).
review-kakajale-sheds = Es difícil que ganes una ronda después con { $good }. Aprovecha para echar ahora.
# $good is the better play (“two kings”), and $lowest is the hand's lowest cards (“two fours”).
review-kakajale-fights = Con { $good } puedes ganar la ronda. Entonces sales tú y puedes quitarte { $lowest }.
# $good is the better play (“two kings”).
review-kakajale-keeps_some = Son cartas fuertes. Echa solo { $good } y guarda lo demás para ganar otra ronda.
# $good is the better play (“two kings”), and $guard is a high play still in the hand (“two aces”).
review-kakajale-comes_back = Si sales con { $good }, puedes ganar la ronda con { $guard }.
# $good is the better play (“two kings”).
review-kakajale-more_cards = Con { $good } te quitas más cartas.
# $poor is the worse play (“a five”), and $next is the best that would be left (“a knight”).
review-kakajale-keeps_best = Guarda tus mejores cartas. Si echas { $poor }, no te queda nada más alto que { $next }.
# $good is the better play (“two kings”), and $poor is the worse play (“a five”).
review-kakajale-harder_to_follow = Es más difícil responderte si echas { $good } que si echas { $poor }.
# $good is the better card (“a king”) and $poor the worse (“a five”). $fewer (2) and $more (9) are numbers of cards.
review-kakajale-last_card = A un rival solo le queda una carta. Cartas con las que terminaría: { $fewer } si echas { $good }; { $more } si echas { $poor }.

## Le Truc's reasons
## A card is named in lower case. No reason has more than one percentage.

button-play-on = Seguir jugando
# The start of several reasons. $chance is a percentage (72).
review-truc-chance = Desde aquí, tus cartas ganan el { $chance } % de las veces.
review-truc-gives_up_game = Si te rindes aquí, pierdes la partida. Seguir no te cuesta nada.
review-truc-worth_accepting = { review-truc-chance } Con este marcador, compensa aceptar.
review-truc-too_weak = { review-truc-chance } Con este marcador, no compensa aceptar.
review-truc-rival_is_strong = Quien juega así suele llevar buenas cartas. Con este marcador, no compensa aceptar.
review-truc-folds = Al retirarte regalas la mano. Si tu rival sube después, aún puedes decir «no quiero».
review-truc-poor_cards = { review-truc-chance } Es probable que unas nuevas sean mejores.
review-truc-good_cards = { review-truc-chance } Es probable que unas nuevas sean peores.
review-truc-last_chance = Si pierdes esta mano, pierdes la partida igualmente. Pedir más no te cuesta nada.
review-truc-stake_is_enough = Con lo que ya vale, esta mano te da la partida. Pedir más solo ayuda a tu rival.
review-truc-risks_game = «Mi resto» se suele aceptar solo con cartas muy buenas. Entonces te juegas toda la partida.
review-truc-scares_off = «Mi resto» suele espantar al rival. Con cartas tan buenas, conviene sacar los puntos poco a poco.
# $stake is the points asked for (4).
review-truc-risks_points = Aquí no compensa arriesgar { $stake } puntos en un farol.
review-truc-bluff = Es buen momento para un farol. Tu rival no ve tus cartas y puede rendirse.
review-truc-strong_cards = { review-truc-chance } Si pides más, tu rival tiene que arriesgar más o rendirse.
review-truc-must_take = No puedes permitirte perder esta baza. Sal con carta alta.
# $good is the better card (“a king”).
review-truc-better_lead = El orden de las cartas importa. Ganas más veces si sales con { $good }.
# $good is the better card (“a king”), and $poor is the worse card (“a nine”).
review-truc-wins_cheaply = Puedes ganar la baza con { $good } y guardar { $poor } para después.
# $good is the better card (“a king”), and $poor is the worse card (“a nine”).
review-truc-takes_trick = Con { $good } ganas la baza; con { $poor }, no.
# $good is the better card (“a king”).
review-truc-spoils = Con { $good } empatas la baza, que es lo que te conviene.
review-truc-loses_cheaply = Las dos cartas pierden esta baza. Suelta la más baja.
# $poor is the worse card (“a nine”).
review-truc-saves_card = Compensa dejar ir esta baza y guardar { $poor }.
