command-daily = del_dia
command-daily-about = La partida del día
daily = Partida del día
daily-about = Las mismas cartas y rivales para todo el mundo. Un solo intento, sin pistas.
daily-finish-first = Esta es la partida de ayer, y aún cuenta. Termínala, o déjala con /parar. Después, /del_dia reparte la de hoy.
daily-once = Ya has usado tu intento en esta partida.
daily-no-hints = En la partida del día no hay pistas.
ask-stop-daily = Es tu único intento en esta partida, y si la paras pierdes la racha. ¿Quieres pararla?
daily-you = Tú: { $place }
daily-gave-up = 🏳️ Abandono
daily-hard-ahead = 🤖 Superas al bot difícil: { $place }
daily-hard-level = 🤖 Igualas al bot difícil: { $place }
daily-hard-behind = 🤖 El bot difícil quedó mejor: { $place }
daily-others = 👥 El resto: { $behind } mejor, { $level } igual, { $ahead } peor
daily-first = 👥 Nadie más ha terminado todavía.
daily-streak = { $days ->
    [one] 🔥 Racha: 1 día
   *[other] 🔥 Racha: { $days } días
}
daily-no-streak = 🔥 Termina la próxima para empezar una racha.
daily-next = ⏳ Próxima partida: { $time }
daily-next-ready = 📅 Ya está la partida de hoy: /del_dia
daily-nobody = Hoy aún no hay resultados de este grupo.
daily-more = …y { $count } más
button-daily = ▶️ Jugar en privado
daily-only-kept = Has intentado la partida de hoy. Solo guardo una huella (un hash con clave) de tu identificador de Telegram, hasta medianoche.
daily-stays = Has intentado la partida de hoy, así que guardo una huella (un hash con clave) de tu identificador de Telegram hasta medianoche.
