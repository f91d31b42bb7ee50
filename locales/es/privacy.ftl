private-privacy = Puedes ver, descargar y borrar tus datos en el chat privado.
privacy-kept =
    <b>Si juegas, guardo esto:</b>
    • tu identificador de Telegram y tu nombre
    • tus ajustes, avisos y grupos
    • tus partidas: dónde, cuándo, cartas y jugadas
    • tus puntuaciones, estadísticas, logros, torneos y palmarés
    No guardo tus mensajes, tu teléfono ni tu nombre de usuario.
# Folded under privacy-kept.
privacy-details =
    Solo conservo un mensaje hasta que lo respondo.
    Guardo tu racha en la partida del día y los grupos en los que la has pedido.
    Si tienes un veto y borras tus datos, solo guardo una huella de tu identificador de Telegram, mientras dure el veto.
    Si los borras tras jugar la partida del día, guardo una huella así hasta medianoche.
privacy-banned = 🚫 Tienes un veto y no apareces en ninguna clasificación.
privacy-ban-stays = Borrar tus datos no levanta el veto. Mientras dure, guardo una huella de tu identificador de Telegram.
privacy-only-ban = Tienes un veto. Solo guardo una huella de tu identificador de Telegram, mientras dure el veto.
privacy-only-hashes = Solo guardo huellas de tu identificador de Telegram.
privacy-erased-banned = He borrado tus datos.
privacy-nothing = No tengo ningún dato tuyo.
privacy-listed = 👀 Apareces en las clasificaciones de tus grupos.
privacy-exporting = Preparando tus datos…
privacy-export = Aquí tienes todo lo que guardo sobre ti.
# Data, not prose: a file's name.
privacy-file-name = mis-datos.json
privacy-erase-question =
    ⚠️ <b>¿Borro todos tus datos?</b>
    Perderás para siempre tu nombre, ajustes, puntuaciones, estadísticas, logros, torneos y partidas en solitario. Te levantarás de todas las mesas y abandonarás las partidas empezadas.
    Las demás personas conservarán sus partidas, sin tu nombre. Los mensajes que ya están en los chats no se borran.
privacy-erasing = Borrando tus datos…
privacy-erased = He borrado tus datos. Si vuelves a jugar, empezarás de cero.
button-export = 📦 Enviarme mis datos
button-erase = 🗑 Borrar mis datos
