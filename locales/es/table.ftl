## The lobby

table-number = mesa { $number }
game-number = partida { $number }
solo = en solitario
nameless = Sin nombre
bot-names = Lobo, Zorro, Oso, Conejo, Búho, Erizo, Ciervo, Jabalí, Águila, Rana, Poni, Topo
seat-free = <i>libre</i>
lobby-call = Abre la mesa: { $host }. Pulsa «Unirme» para sentarte. Al empezar, los bots ocupan los sitios libres.
lobby-challenge = ⚔️ ¡{ $host } reta a { $name }! Pulsa «Unirme» para aceptar o «Salir» para rechazar.
button-join = 🪑 Unirme
button-leave = 🚪 Salir
button-start = ▶️ Empezar
button-seats = { $count } sitios

## The board

turn = Turno: { $name }
board-dealt = 🃏 { $names }, ¡ya hay cartas!
board-first-round = Los botones son iguales para toda la mesa. Para ver tu mano, pulsa «Cartas».
your-turn = ¡Te toca!
no-play = No puedes echar nada. Pulsa «Paso».
passing-for-you = ⏩ No puedes echar nada, así que paso por ti.
passed-for-you = ⏩ Antes no podías echar nada, y he pasado por ti.
pass-is-queued = ⏩ Pasarás cuando te toque.
your-cards = Tus cartas:
you-can-play = Puedes echar: { $moves }
no-cards = ninguna
waiting = ⏭ Esperan la siguiente partida: { $names }
new-settings = ⚙️ Cambios en esta partida:
event-play = { $name }: { $cards }
notice-timed-out = ⌛ A { $name } se le acabó el tiempo; he jugado en su lugar.
notice-minded =
    { $count ->
        [one] 💤 Un bot juega por { $name }. Para volver, pulsa cualquier botón.
       *[other] 💤 Los bots juegan por { $name }. Para volver, pulsa cualquier botón.
    }
notice-back = 👋 { $name } ha vuelto.
notice-left = 🚪 { $name } se ha ido; un bot ocupa su sitio.
notice-left-out = 🪑 { $name } no pidió otra partida, y deja su sitio.
notice-took-over = 🪑 { $name } ocupa el sitio de un bot.
notice-declined = 🙅 { $name } rechaza el reto. El sitio queda libre.
# Four buttons share this row, and «Mis cartas» would be clipped on a narrow phone.
button-hand = Cartas
button-panel = Panel
button-join-short = Unirme
button-resume = ▶️ Seguir
button-stop = ⏹ Parar
button-again = 🔁 Otra partida
button-hint = 💡 Pista
button-live = 📲 Mesa en vivo
button-live-short = 📲 En vivo
button-live-icon = 📲
button-confirm = ✅ Confirmar
button-cancel = ↩️ Cancelar

## Pauses and endings

game-over = fin
game-weakened = Los bots de nivel difícil no han podido seguir, y han acabado la partida los de nivel normal. Cuenta como de nivel normal.
tally = Marcador de hoy
rematch-call = 🔁 { $name } quiere otra partida.
rematch-called = { $names }: juega quien pulse «Otra partida» en medio minuto. Los demás sitios son para bots.
rematch-called-slow = { $names }: juega quien pulse «Otra partida».
rematch-waiting = ⏳ Falta la respuesta de: { $names }
rematch-overdue = 🤖 { $name }: para jugar con bots en lugar de quienes faltan, pulsa de nuevo «Otra partida». Cuenta para la puntuación.
paused-quiet = ⏸ Nadie juega, así que he pausado la partida. Pulsa «Seguir», o se cerrará y perderá quien aún tenga cartas.
paused-unreachable = ⏸ No he podido escribir aquí, así que he pausado la partida. Pulsa «Seguir».
paused-mended = ⏸ Un fallo detuvo la mesa, pero la partida sigue como estaba. Pulsa «Seguir» cuando estéis todos.
closed-expired = La mesa se ha cerrado porque nadie ha empezado.
closed-stopped = La mesa se ha cerrado.
closed-shelved = Has dejado la partida sin perder nada. La próxima vez tendrás las mismas cartas.
closed-conceded = La mesa se ha cerrado. Quien ha parado la partida queda en último lugar.
closed-deserted = La mesa se ha cerrado: no queda nadie.
closed-unreachable = La mesa se cerró porque no podía escribir aquí. Si me lo impidió alguien que jugaba, queda en último lugar.
closed-mended = La mesa se cerró porque nadie siguió la partida. Solo cuentan los puestos ya decididos.

## Answers to taps and commands

joined = Ya tienes sitio.
joined-waiting = Entrarás en la siguiente partida.
took-over = Ocupas el sitio de un bot.
left = Has dejado la mesa.
left-out = La siguiente partida ha empezado sin ti. Para volver, pulsa «Otra partida».
welcome-back = ¡Ya estás de vuelta!
too-late = Tarde: la partida ha avanzado.
pass-queued = ⏩ Pasarás cuando te toque, salvo que antes se limpie la mesa. Para anularlo, pulsa una carta.
pass-unqueued = Ya no pasas. Espera tu turno.
tap-again = ¿Seguro? Pulsa otra vez el mismo botón.
tap-confirm = Pulsa «Confirmar» para seguir.
hinted-no-gain = Con pista, tu puntuación puede bajar, no subir.
hint-solo-only = Solo hay pistas al jugar en solitario.
hand-button = Pulsa para ver tus cartas. Solo las verás tú.
which-table = ¿Qué mesa?
ask-leave = Si sales ahora, quedas en último lugar y un bot ocupa tu sitio. ¿Quieres salir?
ask-stop-solo = Si la paras ahora, pierdes la partida. ¿Quieres pararla?
ask-stop-losing = La partida se acaba para toda la mesa, y tú quedas en último lugar. ¿Quieres pararla?
ask-stop-outsider = La partida se acaba para toda la mesa, y solo cuentan los puestos ya decididos. ¿Quieres pararla?
ask-stop-parked = Si esperas, la partida puede seguir. Si la paras, no cuenta para nadie. ¿Quieres pararla?
tap-as-yourself = Pulsa el botón para que sepa quién eres.
solo-resumed = Tienes esta partida a medias. Para dejarla: /parar
live-invitation = En la mesa en vivo tienes tus cartas en la mano y ves cada jugada al momento.
panel-opening = 🖐 Preparando tu panel…
panel-opened = Tu panel está abajo. Si no lo ves, pulsa otra vez y te lo mando en privado.
panel-waiting = Espera tu turno.
panel-idle = Ahora no tienes cartas en esta mesa.
panel-sent = Tienes el panel en nuestro chat privado.
panel-busy = Hay mucho movimiento en el grupo; tu panel llegará cuando vuelvas a pulsar.
typed-which = ¿Cuál?
typed-unknown = No he entendido esa jugada. Pulsa un botón o escribe lo que pone en él.

## Why not

not-seated = No estás en esta mesa. Para jugar, pulsa «Unirme» en la mesa del grupo.
not-your-question = Esa pregunta es para otra persona.
not-seated-anywhere = No estás en ninguna mesa. Para jugar: /jugar
already-seated = Ya tienes sitio en esta mesa.
waiting-for-deal = Estás esperando la siguiente partida; entonces tendrás cartas.
table-full = La mesa está llena. Abre otra: /jugar
seat-reserved = Este sitio es para quien ha recibido el reto. Abre otra mesa: /jugar
seats-range = Pueden jugar de { $least } a { $most } personas.
seats-taken = Esos sitios están ocupados.
already-dealt = Ya se ha repartido la siguiente partida. Para verla: /mesa
stop-not-allowed = Solo quien abrió la mesa o quien administra el grupo puede cerrarla. Para irte tú: /salir
stop-in-group = Esa mesa solo se puede cerrar desde su grupo. Para irte tú: /salir
not-in-group = Ya no estás en ese grupo, así que has perdido tu sitio.
group-tables-full = Este grupo ya tiene { $count } mesas en marcha, el máximo. Únete a una: /mesa
too-many-tables = Ya llevas { $count } mesas, el máximo. Cierra alguna antes: /parar
too-many-tables-here = Ya estás en { $count } mesas de este grupo, el máximo. Para dejar una: /salir
table-is-lobby = La partida aún no ha empezado.
table-is-playing = La partida ya ha empezado.
table-is-paused = La partida está en pausa.
table-is-over = La partida ha terminado. Para seguir, pulsa «Otra partida».
table-is-closed = Esta mesa está cerrada. Para abrir otra: /jugar
table-unknown = Esta mesa ya no existe. Para abrir otra: /jugar
table-is-parked = ⚠️ Algo ha fallado por mi parte y la mesa está en espera. El reloj está parado. La partida seguirá sola cuando se arregle.
illegal-not_your_turn = No te toca.
illegal-not_in_hand = No tienes esa carta.
illegal-unknown_move = Esa jugada no existe en este juego.
illegal-not_dealt = Aún no se ha repartido.
illegal-game_over = La partida ha terminado.
cancelled = No has jugado nada.
