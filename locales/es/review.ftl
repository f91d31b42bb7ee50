button-review = 🎓 Repaso
button-review-position = 🎞 Jugada { $number }
review-title = Repaso
review-working = Repasando tus jugadas…
review-not-yours = El repaso es para quienes jugaron esa partida, una vez terminada.
review-busy = Tengo demasiadas partidas por repasar. Prueba dentro de un minuto.
review-too-many = Son muchos repasos seguidos. Prueba dentro de un minuto.
review-no-choices = En esta partida no tuviste que decidir nada, así que no hay nada que repasar.
review-nothing = ✅ Nada que corregir: no he encontrado ninguna jugada tuya claramente peor que otra.
review-no-praise = 👍 En el resto de tus decisiones ({ $count }) no veo ningún error claro.
review-basis = Juzgo por lo que podías saber en ese momento, no por cómo salieron las cartas.
review-mistake = Elegiste { $poor }. Mejor: { $good }
review-well-done = 👍 Bien jugado: { $good } en vez de { $poor }
review-played-out = No hay una regla sencilla que lo explique, pero probando muchos repartos posibles de las demás cartas, { $good } sale mejor.
live-review = Para repasar tus jugadas, toca «🎓 Repaso» en el chat.

## Kakajale

review-kakajale-cost = De media, tu jugada cuesta más o menos { $tenths ->
    [2] un quinto de puesto
    [3] un tercio de puesto
    [5] medio puesto
    [7] dos tercios de puesto
    [10] un puesto
    [15] puesto y medio
   *[other] dos puestos, si no más
}.
review-kakajale-strands_coins = Tras { $poor } solo te queda el dos de oros, y quien acaba con él queda en último lugar.
review-kakajale-goes_out = Con { $good } te quedas sin cartas en el acto.
review-kakajale-then_out = { $coins ->
    [0] Nadie puede responder a { $good }
   *[1] Solo el dos de oros puede responder a { $good }
}, así que sales tú y terminas con { $last }.
review-kakajale-runs_out = { $coins ->
    [0] Nadie puede responder a { $good }
   *[1] Solo el dos de oros puede responder a { $good }
}, y lo mismo pasa con el resto de tus cartas si dejas { $last } para el final. Puedes soltarlas todas seguidas.
review-kakajale-coins_on_lead = El dos de oros sirve para ganar la salida, y ya sales tú. Te hará falta después: aún tienes cartas de otros { $sets } valores.
review-kakajale-coins_too_soon = El dos de oros gana la ronda cuando quieras, pero solo una vez. Con cartas de otros { $sets } valores por soltar, vale más después.
review-kakajale-blocks = A un rival solo le { $cards ->
    [one] queda una carta
   *[other] quedan { $cards } cartas
}, y podría terminar sobre { $poor }. Para seguir a { $good } no le llega.
review-kakajale-leaves_some = Con { $good } te las quitas todas de una vez. Lo que deja { $poor } necesita otro turno.
review-kakajale-breaks_set = { $poor } separa tus { $set }, que juntas son más difíciles de seguir y se van en un solo turno.
review-kakajale-spends_high = { $poor } es de lo mejor que queda (cartas más altas: { $above } de las { $unseen } que tienen los demás). Guárdalo para ganar una ronda después: tienes { $lower ->
    [one] una carta más baja
   *[other] { $lower } cartas más bajas
} por soltar.
review-kakajale-keeps_lead = { $coins ->
    [0] Nadie puede responder a { $good }
   *[1] Solo el dos de oros puede responder a { $good }
}, así que te lo quitas y vuelves a salir. Con { $poor } puedes perder la salida.
review-kakajale-wins_lead = { $coins ->
    [0] Nadie puede responder a { $good }
   *[1] Solo el dos de oros puede responder a { $good }
}, así que ganas la ronda y puedes salir con { $lowest }.
review-kakajale-plost = { $good } es un plost: es lo más bajo que se puede echar aquí, y el siguiente pierde su turno.
review-kakajale-low_first = Cuesta más quitarse { $good }: de las { $unseen } cartas de los demás, hay { $above } por encima, y { $fewer } por encima de { $poor }. Guarda lo más alto para ganar una ronda.
review-kakajale-no_time = A un rival solo le { $cards ->
    [one] queda una carta
   *[other] quedan { $cards } cartas
}, así que hay poco tiempo para esperar. { $good } te acerca al final.
review-kakajale-sheds = Es difícil que { $good } gane una ronda después (cartas más altas: { $above } de las { $unseen } que tienen los demás), así que aprovecha para quitártelo.
review-kakajale-fights = { $good } pelea por la ronda (cartas más altas: { $above } de las { $unseen } que tienen los demás), y salir tú es la forma más fácil de quitarte { $lowest }.
review-kakajale-keeps_some = Son cartas fuertes (más altas: { $above } de las { $unseen } que tienen los demás). Con { $good } te guardas alguna para pelear otra ronda.
review-kakajale-comes_back = Si sales con { $good }, puedes pelear por la ronda con { $guard }. Tras { $poor } no tienes una respuesta tan alta.
review-kakajale-more_cards = Con { $good } te quitas más cartas, y para seguirte hacen falta { $cards } iguales.
review-kakajale-keeps_best = { $poor } es lo mejor que tienes. Sin eso, pelearías las rondas sin nada por encima de { $next }.
review-kakajale-harder_to_follow = { $good } es más difícil de seguir: de las { $unseen } cartas de los demás, hay { $above } por encima, y { $more } por encima de { $poor }.
review-kakajale-last_card = A un rival solo le queda una carta. Hay menos cartas con las que terminaría sobre { $good } ({ $fewer }) que sobre { $poor } ({ $more }).

## Le Truc

button-play-on = Seguir jugando
review-truc-cost = Con tu jugada pierdes unas { $points } partidas más de cada 100.
review-truc-chance = Contra unas cartas al azar, las tuyas ganan el { $chance } % de las veces.
review-truc-cards = Contra unas cartas al azar, ganas el { $chance } % de las veces con { $good }, y el { $less } % con { $poor }.
review-truc-gives_up_game = Si te rindes aquí pierdes la partida en el acto, así que seguir no arriesga nada. { review-truc-chance }
review-truc-worth_accepting = Con este marcador, querer compensa si ganas la mano un { $needed } % de las veces. { review-truc-chance }
review-truc-too_weak = Con este marcador, querer solo compensa si ganas la mano un { $needed } % de las veces. { review-truc-chance }
review-truc-rival_is_strong = Con este marcador, querer solo compensa si ganas la mano un { $needed } % de las veces. { review-truc-chance } Pero quien juega así suele llevar algo mucho mejor.
review-truc-folds = Al retirarte regalas la mano, y si tu rival sube siempre puedes decir «no quiero». { review-truc-chance }
review-truc-poor_cards = { review-truc-chance } Unas nuevas ganarían más o menos la mitad.
review-truc-good_cards = { review-truc-chance } Unas nuevas solo ganarían más o menos la mitad.
review-truc-last_chance = Si pierdes esta mano pierdes la partida igualmente, así que pedir más no arriesga nada.
review-truc-stake_is_enough = Con lo que ya vale, esta mano te da la partida, así que pedir más solo ayuda a tu rival.
review-truc-risks_game = { review-truc-chance } El resto se suele querer solo con cartas muy buenas, y entonces te juegas toda la partida.
review-truc-scares_off = { review-truc-chance } El resto suele espantar al rival, y con cartas tan buenas conviene hacerle pagar.
review-truc-risks_points = { review-truc-chance } Un farol tiene su momento, pero aquí gana demasiado poco para arriesgar { $stake } puntos.
review-truc-bluff = Un buen farol. { review-truc-chance } Pero tu rival no las ve, y puede rendirse.
review-truc-strong_cards = { review-truc-chance } Si pides más, tu rival tiene que pagar o rendirse.
review-truc-must_take = No puedes permitirte perder esta baza, así que sal alto. { review-truc-cards }
review-truc-better_lead = El orden de las cartas importa. { review-truc-cards }
review-truc-wins_cheaply = { $good } basta para ganar la baza, y te guardas { $poor }. { review-truc-cards }
review-truc-takes_trick = { $good } gana la baza, y { $poor } no. { review-truc-cards }
review-truc-spoils = { $good } empata la baza. { review-truc-cards }
review-truc-loses_cheaply = Las dos cartas pierden esta baza, así que suelta la más baja. { review-truc-cards }
review-truc-saves_card = Compensa dejar ir esta baza y guardar { $poor }. { review-truc-cards }
