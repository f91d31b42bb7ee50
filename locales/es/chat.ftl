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
help =
    <b>Cómo se juega</b>
    En un grupo: abre mesa, tu gente pulsa «Unirme» y luego «Empezar». «Cartas» te enseña tu mano solo a ti; «Panel» te la deja a la vista, en botones.
    En el chat privado juegas contra los bots, sin reloj.
not-understood = No lo he entendido. Para jugar: /jugar. Todos los comandos: /ayuda.
language-private = ¿En qué idioma te hablo?
language-group =
    👥 El idioma del grupo (lo elige quien lo administra)
    👤 El tuyo, para tus avisos y mensajes privados
language-set = A partir de ahora, en castellano.
private-settings = Tus ajustes están en el chat privado.
button-private = 🔒 Abrir en privado
button-add = 👥 Añadir a un grupo
button-rules = 📖 Reglas
button-games = 🎲 Juegos
button-rank = 📊 Mi puesto
button-back = ↩️ Volver

## Commands: each spelling works in every language

command-play = jugar
# Data: other spellings that are understood, separated by commas.
command-play-also = jugar
command-play-about = Elegir un juego
command-table = mesa
command-table-about = Bajar la mesa al final del chat
command-hand = cartas
command-hand-about = Mis cartas, en privado
command-leave = salir
command-leave-about = Dejar mi sitio a un bot (a media partida, último puesto)
command-stop = parar
command-stop-about = Cerrar la mesa
command-rank = mi_puesto
command-rank-about = Mi puesto y mis estadísticas
command-ranking = clasificacion
command-ranking-about = La clasificación de este grupo
command-rules = reglas
command-rules-about = Las reglas, con ejemplos
command-language = idioma
command-language-about = Cambiar de idioma
command-settings = ajustes
command-settings-about = Ajustes y reglas de la casa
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

seconds = { $count } s
minutes = { $count } min
hours = { $count } h
# Ends a list of names. $first: “Ane, Ben”; $last: “Cris”.
list-and = { $first } y { $last }
# The same before the sound “i”, where Spanish differs. $first: “Ane, Ben”; $last: “Iker”.
list-and-i = { $first } e { $last }
language-set-own = Tus avisos saldrán en castellano. El idioma del grupo lo elige quien lo administra.
demo-group = La cuadrilla
