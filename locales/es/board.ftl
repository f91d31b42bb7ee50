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
button-friendly = 🤝 Amistosa
button-rated = ⭐ Con puntos
button-relieve = 🤖 Que juegue un bot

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
quoted = «{ $label }»
notice-timed-out = ⌛ A { $name } se le acabó el tiempo; he jugado en su lugar.
notice-minded =
    { $count ->
        [one] 💤 Un bot juega por { $name }. Para volver, pulsa cualquier botón.
       *[other] 💤 Los bots juegan por { $name }. Para volver, pulsa cualquier botón.
    }
notice-back = 👋 { $name } ha vuelto.
# In a friendly game's history. $name: “Ane”, whose idle seat the others gave to a bot.
notice-relieved = 💤 Un bot juega por { $name }.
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

## Other screens

left-out = La siguiente partida ha empezado sin ti. Para volver, pulsa «Otra partida».
panel-waiting = Espera tu turno.
panel-idle = Ahora no tienes cartas en esta mesa.
typed-which = ¿Cuál?
table-is-parked = ⚠️ Algo ha fallado por mi parte y la mesa está en espera. El reloj está parado. La partida seguirá sola cuando se arregle.
