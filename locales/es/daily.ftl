# Data, not prose: the command's spelling.
command-daily = del_dia
command-daily-about = La partida del día
daily = Partida del día
daily-about = Las mismas cartas y rivales para todo el mundo. Un solo intento, sin pistas.
daily-finish-first = Esta es la partida de ayer y aún cuenta. Termínala, o déjala con /parar. Después, /del_dia reparte la de hoy.
daily-once = Ya has jugado esta partida.
daily-no-hints = En la partida del día no hay pistas.
ask-stop-daily = Es tu único intento en esta partida, y si la paras pierdes la racha. ¿Quieres pararla?
# The reader's result. $place: “👑 President”.
daily-you = Tú: { $place }
daily-gave-up = 🏳️ Abandono
# Under the reader's result. $place: “🧻 Kaka”, which is the bot's result, not theirs.
daily-hard-ahead = 🤖 Bot difícil: { $place }. ¡Lo superas!
# Under the reader's result. $place: “🧻 Kaka”, which is the bot's result, not theirs.
daily-hard-level = 🤖 Bot difícil: { $place }. ¡Empate!
# Under the reader's result. $place: “🧻 Kaka”, which is the bot's result, not theirs.
daily-hard-behind = 🤖 Bot difícil: { $place }. Te supera.
# Numbers of people. $behind: 3, whom the reader is behind; $level: 1; $ahead: 5, whom the reader is ahead of.
daily-others = 👥 Por delante: { $behind } · igual: { $level } · por detrás: { $ahead }
daily-first = 👥 Nadie más ha terminado todavía.
# Under the reader's result. $days: 4, played in a row.
daily-streak = { $days ->
    [one] 🔥 Racha: 1 día
   *[other] 🔥 Racha: { $days } días
}
daily-no-streak = 🔥 Termina la próxima para empezar una racha.
# Under the reader's result. $time: a countdown, such as “in 5 hours” or “5 h”.
daily-next = ⏳ Próxima partida: { $time }
daily-next-ready = 📅 Ya está la partida de hoy: /del_dia
daily-nobody = Hoy aún no hay resultados de este grupo.
# Ends a group's list of results. $count: 7, the people left out.
daily-more = …y { $count } más
button-daily = ▶️ Jugar en privado
daily-only-kept = Has intentado la partida de hoy. Solo guardo una huella de tu identificador de Telegram, hasta medianoche.
daily-stays = Has intentado la partida de hoy, así que guardo una huella de tu identificador de Telegram hasta medianoche.
