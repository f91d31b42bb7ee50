## Answers to taps and commands

joined = Te has sentado.
joined-waiting = Entrarás en la siguiente partida.
took-over = Ocupas el sitio de un bot.
took-over-rated = Ocupas el sitio de un bot. Esta partida no te dará puntos.
left = Has dejado la mesa.
welcome-back = ¡Ya estás de vuelta!
friendly-on = Amistosa: sin reloj ni puntos, y con pistas.
friendly-off = Ahora se juega con puntos y con reloj.
friendly-asked = Para jugar con puntos, toda la mesa debe pulsar ese botón.
relieved = Un bot jugará en su lugar hasta que vuelva.
too-late = Tarde: la partida ha avanzado.
pass-queued = ⏩ Pasarás cuando te toque, salvo que antes se limpie la mesa. Para anularlo, pulsa una carta.
pass-unqueued = Ya no pasas.
tap-again = ¿Seguro? Pulsa otra vez el mismo botón.
tap-confirm = Pulsa «Confirmar» para seguir.
hinted-no-gain = Con pista, tu puntuación puede bajar, no subir.
hint-solo-only = Las pistas son para las partidas en solitario y las amistosas.
hand-button = Pulsa para ver tus cartas. Solo las verás tú.
which-table = ¿Qué mesa?
ask-leave = Si sales ahora, quedas en último lugar y un bot ocupa tu sitio. ¿Quieres salir?
ask-stop-solo = Si la paras ahora, pierdes la partida. ¿Quieres pararla?
ask-stop-losing = La partida se acaba para toda la mesa y tú quedas en último lugar. ¿Quieres pararla?
ask-stop-outsider = La partida se acaba para toda la mesa y solo cuentan los puestos ya decididos. ¿Quieres pararla?
ask-stop-parked = Si esperas, la partida puede seguir. Si la paras, no cuenta para nadie. ¿Quieres pararla?
tap-as-yourself = Pulsa el botón para que sepa quién eres.
solo-resumed = Tienes esta partida a medias. Para dejarla: /parar
live-invitation = En la mesa en vivo tienes tus cartas en la mano y ves cada jugada al momento.
panel-opening = 🖐 Preparando tu panel…
panel-opened = Tu panel está abajo. Si no lo ves, pulsa otra vez y te lo mando en privado.
panel-sent = Tienes el panel en nuestro chat privado.
panel-busy = Hay mucho movimiento en el grupo; tu panel llegará cuando vuelvas a pulsar.
# Once, in the pop-up that shows a hand (200 characters in all). $button: “My panel” or “📲”, in the group's language.
keep-in-sight = 📌 Para ver siempre tus cartas, pulsa «{ $button }».
# Added to the answer to a tap (200 characters in all). $button: “My panel”, in the group's language.
panel-retired = ⚠️ Tu panel se quedó atrás. Para tener otro, pulsa «{ $button }».
typed-unknown = No he entendido esa jugada. Pulsa un botón o escribe lo que pone en él.
typed-tap-it = Para abrir eso, pulsa el botón.
typed-tap-answer = Para responder a eso, pulsa el botón.

## Why not

not-seated = No estás en esta mesa.
no-seat = No estás en esta mesa y ahora no hay sitio para ti.
not-your-question = Esa pregunta es para otra persona.
not-seated-anywhere = No estás en ninguna mesa.
already-seated = Ya tienes sitio en esta mesa.
waiting-for-deal = Estás esperando la siguiente partida; entonces tendrás cartas.
table-full = La mesa está llena.
seat-reserved = Este sitio es para quien ha recibido el reto.
# A pop-up in a lobby (200 characters). $least: 3; $most: 12.
seats-range = Pueden jugar de { $least } a { $most } personas.
seats-taken = Esos sitios están ocupados.
no-longer-friendly = Esta mesa ya no es amistosa: se juega con puntos.
friendly-fixed = Esta mesa no puede ser amistosa.
not-idle = Ya no hay que esperar a nadie: la partida sigue.
idle-is-you = ¡Te toca! Con calma, no hay reloj.
already-dealt = Ya se ha repartido la siguiente partida. Para verla: /mesa
stop-not-allowed = Solo quien abrió la mesa o quien administra el grupo puede cerrarla. Para irte tú: /salir
stop-not-yours = Solo quien abrió la mesa o quien administra el grupo puede cerrarla.
stop-in-group = Esa mesa solo se puede cerrar desde su grupo. Para irte tú: /salir
not-in-group = Ya no estás en ese grupo, así que has perdido tu sitio.
# A pop-up (200 characters) or a reply. $count: 3.
group-tables-full = Un grupo puede tener { $count } mesas en marcha como máximo. Vuelve a probar cuando acabe una partida.
# A pop-up (200 characters) or a reply. $count: 10.
too-many-tables = Puedes llevar { $count } mesas como máximo. Para ver las tuyas: /mis_partidas
# A pop-up (200 characters) or a reply. $count: 3.
too-many-tables-here = Puedes estar en { $count } mesas de un grupo como máximo. Para dejar una: /salir
table-is-lobby = La partida aún no ha empezado.
table-is-playing = La partida ya ha empezado.
table-is-paused = La partida está en pausa.
table-is-over = La partida ha terminado.
table-is-closed = Esta mesa está cerrada.
table-unknown = Esta mesa ya no existe.
illegal-not_your_turn = No te toca.
illegal-not_in_hand = No tienes esa carta.
illegal-unknown_move = Esa jugada no existe en este juego.
illegal-not_dealt = Aún no se ha repartido.
illegal-game_over = La partida ha terminado.
illegal-off_script = Esa todavía no.
cancelled = No has jugado nada.
advice-play = Para abrir una mesa: /jugar
advice-own-table = Para ver tu mesa: /mesa
# Follows a refusal, in a pop-up (200 characters in all). $button: “Join”, in the group's language.
advice-join = Para jugar, pulsa «{ $button }» en el grupo.
# Follows a refusal, in a pop-up (200 characters in all). $button: “Join”, in the group's language.
advice-join-rated = Si aun así quieres sentarte, pulsa de nuevo «{ $button }».
