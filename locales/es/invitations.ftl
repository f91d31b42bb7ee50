## Inviting

command-invite = invitar
command-invite-about = Jugar con quien sea, por un enlace
private-invite = Las invitaciones se hacen en el chat privado.
invite-pick = ¿A qué jugamos? Te daré un enlace para compartir donde quieras, y cada cual jugará desde su chat conmigo.
invite-link = 🔗 Quien abra este enlace se sienta. Vale hasta que empiece la partida, dos días como mucho:
invite-withdrawn = El enlace está retirado, y ya no puede sentarse nadie más.
invite-start = Te avisaré cuando alguien se siente. Al empezar, los bots ocupan los sitios libres.
invite-full = La mesa está llena. Pulsa «Empezar» para repartir.
invite-wait = Organiza: { $host }. Te avisaré cuando se repartan las cartas.
invite-pitch = ¡Ven a jugar conmigo a { $game }!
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
host-only = Eso solo puede hacerlo quien organiza la mesa.
too-many-invitations = Tienes { $count } invitaciones abiertas, y no puede haber más. Empieza o deja una antes: /mis_partidas
too-many-private-tables = Estás en { $count } mesas privadas, y no puedes estar en más. Termina o deja una antes: /mis_partidas

## A player's tables

command-games = mis_partidas
command-games-about = Todas mis mesas
private-games = La lista de tus mesas está en el chat privado.
no-tables = No estás en ninguna mesa. Juega contra los bots, o invita a alguien: /invitar
my-tables = Tus mesas
my-tables-waiting =
    { $count ->
        [0] No te esperan en ninguna. Pulsa una para abrirla.
        [one] Te esperan en una. Pulsa una para abrirla.
       *[other] Te esperan en { $count }. Pulsa una para abrirla.
    }
my-tables-more = Fuera de la lista: { $count }.
my-tables-your-turn = ▶️ Te toca
my-tables-playing = ⏳
my-tables-paused = ⏸ En pausa
my-tables-lobby = 🪑 Sin empezar
my-tables-parked = ⚠️
my-tables-over = 🏁
typed-no-game = Una jugada escrita va a la partida que está en pantalla, y ahí no hay ninguna en juego. Para abrir una: /mis_partidas
