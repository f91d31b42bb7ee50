command-nextgame = avisame
command-nextgame-about = Avísame cuando el grupo abra una mesa
next-game-noted = 🔔 Si este grupo abre una mesa en los próximos siete días, te avisaré una vez, en privado.
next-game-needs-chat = Solo puedo escribirte si has abierto nuestro chat privado y lo has iniciado.
next-game-open-now = Ahora mismo hay una mesa abierta: /mesa
next-game-anonymous = No sé quién eres: has escrito de forma anónima o como canal. Pulsa y te avisaré en privado cuando este grupo abra una mesa.
next-game-in-groups = Escribe /avisame en un grupo y te avisaré en privado si abre una mesa en los próximos siete días.
next-game-list = 🔔 Te avisaré de la próxima mesa en:
next-game-line = { $days ->
    [one] { $group } · queda 1 día
   *[other] { $group } · quedan { $days } días
}
next-game-list-cancel = Para cancelar, pulsa el grupo.
next-game-cancelled = 🔕 Cancelado. No te avisaré.
next-game-not-asked = No tenías ningún aviso pendiente.
next-game-too-many = Ya esperas el aviso de { $count } grupos, que es el máximo. Cancela uno: escríbeme /avisame en privado.
next-game-group-full = Ya hay { $count } personas esperando la próxima mesa de este grupo, que es el máximo. Abre una: /jugar
next-game-alert =
    🔔 { $group }
    Han abierto una mesa: { $game }
next-game-again = Para enterarte también de la siguiente, escribe /avisame en el grupo.
button-notify = 🔔 Avísame
button-unnotify = 🔕 No me avises
button-open-chat = 🔒 Abrir el chat privado
button-to-table = 🪑 Ir a la mesa
