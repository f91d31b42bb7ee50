## Inviting

# Data, not prose: the command's spelling.
command-invite = invitar
command-invite-about = Jugar con quien sea, por un enlace
private-invite = Las invitaciones se hacen en el chat privado.
invite-pick = ¿A qué jugamos? Te daré un enlace para compartir donde quieras, y cada cual jugará desde su chat conmigo.
invite-link = 🔗 Quien abra este enlace en un plazo de dos días se sienta:
invite-withdrawn = El enlace está retirado, y ya no puede sentarse nadie más.
invite-start = Al empezar, los bots ocupan los sitios libres.
invite-full = La mesa está llena. Pulsa «Empezar» para repartir.
# In a guest's lobby. $host: “Ane”.
invite-wait = Organiza: { $host }. Te avisaré cuando se repartan las cartas.
# A player sends this to a friend, with the link. $game: “Le Truc”.
invite-pitch = ¡Ven a jugar conmigo a { $game }!
# The same for a friendly table. $game: “Le Truc”.
invite-pitch-friendly = ¡Ven a jugar conmigo a { $game }! Es una partida amistosa: sin reloj ni puntos.
invite-clock = ¿Cuánto tiempo por turno? Con horas se juega sin prisa: te escribo cuando te toque.
button-share = 📨 Compartir
button-withdraw = 🚫 Retirar enlace
button-new-link = 🔗 Nuevo enlace
button-unqueue = ↩️ No pasar

## Why not

invitation-unknown = Esta invitación se ha retirado, o el enlace está incompleto. Pide otra, o haz la tuya: /invitar
invitation-expired = Esta invitación ha caducado. Pide otra, o haz la tuya: /invitar
invitation-closed = Esa mesa está cerrada. Para abrir la tuya: /invitar
invitation-started = Esa partida ya ha empezado. Para abrir tu propia mesa: /invitar
invitation-full = Esa mesa está llena. Para abrir la tuya: /invitar
invitation-rated-now = Esa mesa ya no es amistosa: se juega con puntos y con reloj. ¿Quieres sentarte de todos modos?
host-only = Eso solo puede hacerlo quien organiza la mesa.
# A pop-up (200 characters). $count: 5.
too-many-invitations = Puedes tener { $count } invitaciones abiertas como máximo. Empieza o deja una antes: /mis_partidas
# A pop-up (200 characters) or a reply. $count: 20.
too-many-private-tables = Puedes estar en { $count } mesas privadas como máximo. Termina o deja una antes: /mis_partidas

## A player's tables

# Data, not prose: the command's spelling.
command-games = mis_partidas
command-games-about = Todas mis mesas
private-games = La lista de tus mesas está en el chat privado.
no-tables = No estás en ninguna mesa. Juega contra los bots, o invita a alguien: /invitar
my-tables = Tus mesas
# Above a button for each table. $count: 2, those at which the reader is awaited.
my-tables-waiting =
    { $count ->
        [0] No te esperan en ninguna. Pulsa una para abrirla.
        [one] Te esperan en una. Pulsa una para abrirla.
       *[other] Te esperan en { $count }. Pulsa una para abrirla.
    }
# Under a list that was cut short. $count: 3, the tables left out.
my-tables-more = Fuera de la lista: { $count }.
my-tables-your-turn = ▶️ Te toca
my-tables-playing = ⏳
my-tables-paused = ⏸ En pausa
my-tables-lobby = 🪑 Sin empezar
my-tables-parked = ⚠️
my-tables-over = 🏁
typed-no-game = No sé para qué partida es esa jugada. Elige una: /mis_partidas
