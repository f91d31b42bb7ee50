### The live table. Its text is plain, with no HTML.

live-connecting = Conectando…
live-reconnecting = Sin conexión. Reintentando…
live-no-connection = La mesa en vivo no se conecta. Prueba a jugar con los botones del chat.
live-to-chat = Volver al chat
live-too-old = Este navegador es demasiado antiguo para la mesa en vivo. Ciérrala y juega con los botones del chat.
live-seats = Quién juega
live-pile = En la mesa
live-hand = Tus cartas
live-you = tú
live-away = ausente
live-choose = Elige una carta
live-play = Echar
live-back = Atrás
live-pass-ahead = Pasar en mi turno
live-shouts = Decir algo
live-help = Reglas y jugadas
live-history = Jugadas
live-close = Cerrar
live-dealing = Repartiendo…
# Above the trick that decided a hand of Le Truc: during the next hand, and on the podium.
live-previous-hand = Mano anterior
live-last-hand = Última mano
live-watching = Estás mirando.
live-watching-join = Estás mirando. Para jugar, pulsa «Unirme» en el grupo.
live-start-in-chat = Para repartir, pulsa «Empezar» en el chat.
live-minded = 💤 Un bot está jugando por ti.

## The player's other tables. A call stands above its table's name, on a button 20 characters wide.

live-other-tables = Tus otras mesas
live-call-turn = 🔔 Te toca en otra mesa
live-call-match = 🔔 Tu partida está lista
live-call-again = 🔁 ¿Otra partida?
live-call-paused = ⏸ En pausa

## Said at a seat, or across the table

live-three-of-coins = tres de oros
live-two-of-coins = dos de oros
live-tax = Tributo
live-skip = ¡Me saltan!
live-out = ¡He terminado!
live-stranded = ¡Soy Kakajale!
live-dealer = Reparte
live-says-redeal = ¿Repartimos de nuevo?
live-says-accept = Quiero
live-says-refuse = No quiero
live-says-fold = Me retiro

## Table calls

shout-plost = ¡Plost!
shout-well-played = ¡Bien jugado!
shout-ouch = ¡Ay!
shout-hurry = ¡Venga!
shout-enjoy = ¡Que aproveche!
shout-good-game = ¡Buena partida!
shout-bluff = ¡Vas de farol!
shout-dare = ¡Atrévete!

## Why a page is turned away

# After the reason why a table has closed.
live-play-another = Para volver a jugar, envía /jugar al bot.
farewell-forged = Abre la mesa en vivo desde su botón en Telegram.
farewell-expired = Esta página lleva un día abierta. Ciérrala y vuelve a pulsar 📲 en el chat, o sigue jugando allí.
farewell-outsider = Esta mesa es para quienes juegan en ella y su grupo. Para jugar, envía /jugar al bot.
farewell-unconfirmed = Telegram no ha confirmado que estés en este grupo. Sigue la partida en el chat.
farewell-unconfirmed-join = Telegram no ha confirmado que estés en este grupo. Pulsa «Unirme» allí y vuelve a abrir la mesa cuando tengas cartas.
farewell-no-table = No estás en ninguna mesa. Para jugar, envía /jugar al bot.
farewell-too-many = Tienes demasiadas mesas en vivo abiertas. Cierra una y esta se conectará.
farewell-full = Ahora hay demasiada gente usando la mesa en vivo. Juega con los botones del chat.
farewell-bad-request = No he entendido esta página. Ciérrala y ábrela otra vez.
