## The lobby

# In a heading, where a group has several. $number: 2.
table-number = mesa { $number }
# In a heading. $number: 3.
game-number = partida { $number }
solo = en solitario
friendly = amistosa
nameless = Sin nombre
# Data, not prose: twelve short names, separated by a comma and a space.
bot-names = Lobo, Zorro, Oso, Conejo, Búho, Erizo, Ciervo, Jabalí, Águila, Rana, Poni, Topo
seat-free = <i>libre</i>
# Under the people in a large lobby. $count: 5.
seats-free = <i>Sitios libres: { $count }</i>
# The lobby's last line. $host: “Ane”, who opened the table.
lobby-call = Abre la mesa: { $host }. Pulsa «Unirme» para sentarte. Al empezar, los bots ocupan los sitios libres.
# The same, where nobody who reads it can join. $host: “Ane”.
lobby-no-join = Abre la mesa: { $host }. Para repartir, pulsa «Empezar».
# The lobby's last line. $host: “Ane”, who challenges. $name: “Ben”.
lobby-challenge = ⚔️ ¡{ $host } reta a { $name }! Pulsa «Unirme» para aceptar o «Salir» para rechazar.
lobby-friendly = 🤝 Sin reloj ni puntos, y con pistas.
lobby-rated = ⭐ Se juega con puntos.
turned-rated = ⭐ La siguiente partida es con puntos y con reloj.
# Somebody at a friendly table has asked to play for points. $names: “Ben and Cris”.
yet-to-agree = ⭐ ¿Con puntos? Falta el sí de: { $names }
# The same in one line, where room is short. $count: 9.
yet-to-agree-brief = ⭐ ¿Con puntos? Votos que faltan: { $count }
button-join = 🪑 Unirme
button-leave = 🚪 Salir
button-start = ▶️ Empezar
# A button between ➖ and ➕, of about 11 characters. $count: 4.
button-seats = { $count } sitios
button-friendly = 🤝 Amistosa
button-rated = ⭐ Con puntos
button-stay-friendly = 🤝 No, que siga amistosa
button-relieve = 🤖 Que juegue un bot

## The board

# On a board, and in pop-ups (200 characters with the hand). $name: “Ane”.
turn = Turno: { $name }
# On a game's first board, to call its players. $names: “Ane, Ben and Cris”.
board-dealt = 🃏 { $names }, ¡ya hay cartas!
board-shared = Los botones son iguales para toda la mesa.
board-first-round = Para ver tu mano, pulsa «Cartas».
your-turn = ¡Te toca!
# To the player on turn, also in a pop-up (200 characters with the hand). $label: “Pass”, as its button says.
no-play = No puedes echar nada. Pulsa «{ $label }».
passing-for-you = ⏩ No puedes echar nada, así que paso por ti.
passed-for-you = ⏩ Antes no podías echar nada y he pasado por ti.
pass-is-queued = ⏩ Pasarás cuando te toque.
your-cards = Tus cartas:
# In a pop-up (200 characters with the hand). $moves: “7 7, Two kings”, as their buttons say.
you-can-play = Puedes echar: { $moves }
no-cards = ninguna
# On a board. $names: “Ane and Ben”, who joined in mid-game.
waiting = ⏭ Esperan la siguiente partida: { $names }
new-settings = ⚙️ Cambios en esta partida:
# In the folded history, under the latest lines and above the older ones.
earlier = Antes:
# In the history. $name: “Ane”. $cards: “5 5”, “Two kings” or “7♥”.
event-play = { $name }: { $cards }
# A button's name inside a sentence. $label: “Pass”.
quoted = «{ $label }»
# The bot, in the history. $name: “Ane”.
notice-timed-out = ⌛ A { $name } se le acabó el tiempo; he jugado en su lugar.
# On a board, while players are away. $name: “Ane” or “Ane and Ben”. $count: how many, as 2.
notice-minded =
    { $count ->
        [one] 💤 Un bot juega por { $name }. Para volver, pulsa cualquier botón.
       *[other] 💤 Los bots juegan por { $name }. Para volver, pulsa cualquier botón.
    }
notice-minded-brief = 💤 Para volver, pulsa cualquier botón.
# In the history. $name: “Ane”.
notice-back = 👋 { $name } ha vuelto.
# In a friendly game's history. $name: “Ane”, whose idle seat the others gave to a bot.
notice-relieved = 💤 Un bot juega por { $name }.
# In the history. $name: “Ane”.
notice-left = 🚪 { $name } se ha ido; un bot ocupa su sitio.
# In the history. $name: “Ane”.
notice-left-out = 🪑 { $name } no pidió otra partida y deja su sitio.
# In the history. $name: “Ane”.
notice-took-over = 🪑 { $name } ocupa el sitio de un bot.
# In the lobby. $name: “Ben”, who was challenged.
notice-declined = 🙅 { $name } rechaza el reto. El sitio queda libre.
# Four buttons share this row, and «Mis cartas» would be clipped on a narrow phone.
button-hand = Cartas
button-panel = Panel
button-join-short = Unirme
button-resume = ▶️ Seguir
button-stop = ⏹ Parar
button-again = 🔁 Otra partida
button-hint = 💡 Pista
button-hint-short = Pista
button-live = 📲 Mesa en vivo
button-live-short = 📲 En vivo
button-live-icon = 📲
button-confirm = ✅ Confirmar
button-cancel = ↩️ Cancelar

## Pauses and endings

game-over = fin
game-weakened = Los bots de nivel difícil no han podido seguir y han acabado la partida los de nivel normal. Cuenta como de nivel normal.
game-weakened-friendly = Los bots de nivel difícil no han podido seguir. Han acabado la partida los de nivel normal.
tally = Resultados de hoy
# After a place, from the second game on: how often they came first or last. $tally: “🏆 2”.
tally-beside = hoy: { $tally }
# Under a finished game. $name: “Ane”, the first to tap Play again.
rematch-call = 🔁 { $name } quiere otra partida.
rematch-how = Pulsa «Otra partida» en 30 s.
rematch-slow = Para jugar, pulsa «Otra partida».
# Under a finished game, and in a pop-up (200 characters). $names: “Ben and Cris”.
rematch-waiting = ⏳ Falta la respuesta de: { $names }
# Under a finished game, and in a pop-up (200 characters). $name: “Ane”, who is spoken to.
rematch-overdue = 🤖 { $name }: para jugar con bots en lugar de quienes faltan, pulsa de nuevo «Otra partida».
rematch-rated = Se jugará con puntos.
paused-quiet = ⏸ Nadie juega, así que he pausado la partida. Pulsa «Seguir», o se cerrará y perderá quien aún tenga cartas.
paused-friendly = ⏸ Nadie juega, así que he pausado la partida. Pulsa «Seguir».
paused-unreachable = ⏸ No he podido escribir aquí, así que he pausado la partida. Pulsa «Seguir».
paused-mended = ⏸ Un fallo detuvo la mesa, pero la partida sigue como estaba. Pulsa «Seguir» cuando no falte nadie.
closed-expired = La mesa se ha cerrado porque nadie ha empezado.
closed-stopped = La mesa se ha cerrado.
closed-shelved = Has dejado la partida sin perder nada. La próxima vez tendrás las mismas cartas.
closed-conceded = La mesa se ha cerrado. Quien ha parado la partida queda en último lugar.
closed-deserted = La mesa se ha cerrado: no queda nadie.
closed-unreachable = La mesa se cerró porque no podía escribir aquí. Si alguien de la mesa me bloqueó o me expulsó, queda en último lugar.
closed-mended = La mesa se cerró porque nadie siguió la partida. Solo cuentan los puestos ya decididos.

## Other screens

left-out = La siguiente partida ha empezado sin ti. Para volver, pulsa «Otra partida».
left-out-for-good = La siguiente partida ha empezado sin ti y no queda sitio.
panel-waiting = Cuando te toque, verás aquí tus jugadas.
panel-idle = Ahora no tienes cartas en esta mesa.
typed-which = ¿Cuál?
table-is-parked = ⚠️ Algo ha fallado por mi parte y la mesa está en espera. El reloj está parado. La partida seguirá sola cuando se arregle.
