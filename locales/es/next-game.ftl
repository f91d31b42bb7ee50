# Data, not prose: the command's spelling.
command-nextgame = avisame
command-nextgame-about = Avísame cuando el grupo abra una mesa
next-game-noted = 🔔 Si este grupo abre una mesa en los próximos siete días, te avisaré una vez, en privado.
next-game-needs-chat = Para que pueda escribirte, abre el chat privado y envía /start.
next-game-open-now = Ahora mismo hay una mesa abierta: /mesa
next-game-anonymous = No sé quién eres: has escrito de forma anónima o como canal. Pulsa y te avisaré en privado cuando este grupo abra una mesa.
next-game-in-groups = Escribe /avisame en un grupo y te avisaré en privado si abre una mesa en los próximos siete días.
next-game-list = 🔔 Te avisaré de la próxima mesa en:
# A line of the reader's alerts, in private. $group: “Card night”; $days: 6, until it lapses.
next-game-line = { $days ->
    [one] { $group } · queda 1 día
   *[other] { $group } · quedan { $days } días
}
next-game-list-cancel = Para cancelar, pulsa el grupo.
next-game-cancelled = 🔕 Cancelado. No te avisaré.
next-game-not-asked = No tenías ningún aviso pendiente.
# A pop-up (200 characters) or a reply. $count: 10.
next-game-too-many = Puedes pedir aviso en { $count } grupos como máximo. Para cancelar uno, escríbeme /avisame en privado.
# A pop-up (200 characters) or a reply. $count: 50.
next-game-group-full = Pueden esperar la próxima mesa { $count } personas como máximo. Abre tú una: /jugar
# In private, to somebody who asked for it. $group: “Card night”; $game: “👑 Kakajale”.
next-game-alert =
    🔔 { $group }
    Han abierto una mesa: { $game }
next-game-again = Para enterarte también de la siguiente, escribe /avisame en el grupo.
button-notify = 🔔 Avísame
button-unnotify = 🔕 No me avises
button-open-chat = 🔒 Abrir el chat privado
button-to-table = 🪑 Ir a la mesa
