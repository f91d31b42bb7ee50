## Greetings and help

language-name = Español
language-offer = 🌐 ¿Prefieres castellano? Pulsa «Español».
welcome = ¡Hola! Traigo dos juegos de cartas:
welcome-group = Elegid un juego para abrir mesa. Los bots ocupan los sitios vacíos.
welcome-private = Elige un juego para jugar contra los bots, o añádeme al grupo de tu cuadrilla.
pick-game = ¿A qué jugamos?
pick-game-anonymous = No sé quién eres: has escrito de forma anónima o como canal. Pulsa un juego para sentarte con tu nombre.
no-table = Aquí no hay ninguna partida en marcha. ¿Empezamos una?
rules-index = 📖 ¿Las reglas de qué juego?
# The help page must stay under 1,024 characters, with the commands and their descriptions.
help = Cómo se juega
help-group = Abre mesa, espera a que tu gente pulse «Unirme» y pulsa «Empezar». Tus cartas solo las ves tú.
help-private = Elige un juego para jugar contra los bots, sin reloj. Para jugar con tu gente, añádeme a vuestro grupo.
help-more = Más comandos
# Pop-ups (200 characters), after a tap in a group whose answer only the tapper sees.
quiet-sent = 👇 Lo tienes abajo, solo para ti. Si no lo ves, pídemelo en el chat privado.
quiet-busy = Tengo muchos mensajes pendientes en este grupo. Pulsa otra vez en un momento.
not-understood = No lo he entendido. Para jugar: /jugar. Todos los comandos: /ayuda.
language-private = ¿En qué idioma te hablo?
language-group =
    👥 El idioma del grupo (lo elige quien lo administra)
    👤 El tuyo, para tus avisos y mensajes privados
language-set = A partir de ahora, en castellano.
language-set-own = Tus avisos saldrán en castellano. El idioma del grupo lo elige quien lo administra.
private-settings = Tus ajustes están en el chat privado.
button-private = 🔒 Abrir en privado
button-add = 👥 Añadir a un grupo
button-rules = 📖 Reglas
button-games = 🎲 Juegos
button-rank = 📊 Mi puesto
button-back = ↩️ Volver

## Commands: each spelling works in every language
## Data: `command-NAME` is what a player types, of a-z, 0-9 and _ only. Its `-about` is prose.

command-play = jugar
# Data: other spellings that are understood, separated by commas.
command-play-also = jugar
command-play-about = Elegir un juego
command-table = mesa
command-table-about = Mostrar la mesa otra vez
command-hand = cartas
command-hand-about = Mis cartas, en privado
command-leave = salir
command-leave-about = Dejar la mesa
command-stop = parar
command-stop-about = Cerrar la mesa
command-rank = mi_puesto
command-rank-about = Mis resultados
command-ranking = clasificacion
command-ranking-about = Clasificación del grupo
command-rules = reglas
command-rules-about = Reglas, con ejemplos
command-language = idioma
command-language-about = Cambiar de idioma
command-settings = ajustes
command-settings-about = Ajustes
command-privacy = mis_datos
command-privacy-about = Mis datos: ver, descargar, borrar
command-help = ayuda
command-help-about = Ayuda

## When something cannot be done

try-again = No he podido guardarlo. Prueba otra vez en un momento.
no-answer = Telegram no me ha contestado. Prueba otra vez en un momento.
fault = Algo ha fallado por mi parte. Prueba otra vez.
slow-down = Vas demasiado rápido. Espera unos segundos.
button-unknown = Este botón no vale aquí. Para empezar de nuevo: /jugar
admins-only = Solo quien administra el grupo puede cambiar esto.

## Units

# A length of time, on a button or beside a clock. $count: 30.
seconds = { $count } s
# A length of time, on a button or beside a clock. $count: 5.
minutes = { $count } min
# A length of time, on a button or beside a clock. $count: 8.
hours = { $count } h
# Ends a list of names. $first: “Ane, Ben”; $last: “Cris”.
list-and = { $first } y { $last }
# The same before the sound “i”, where Spanish differs. $first: “Ane, Ben”; $last: “Iker”.
list-and-i = { $first } e { $last }

## Other words

demo-group = La cuadrilla
