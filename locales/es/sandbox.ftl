# The sandbox's chat page.

sandbox-title = Chat de pruebas
sandbox-play-as = Jugar como
sandbox-chats = Chats
sandbox-write = Mensaje
sandbox-send = Enviar
sandbox-commands = Comandos
sandbox-reply = Responder
sandbox-cancel = Cancelar
sandbox-ok = Vale
sandbox-close = Cerrar
sandbox-only-you = Solo lo ves tú
sandbox-photo = Imagen
sandbox-start = Iniciar
sandbox-add-bot = Añadir el bot al grupo
sandbox-empty = Aún no hay mensajes
sandbox-offline = Conectando…
sandbox-no-answer = El bot no ha respondido
sandbox-failed = No se ha podido enviar
sandbox-outside-link = Esta página no abre enlaces externos:
sandbox-edited = editado
sandbox-latest = Ir al último mensaje
sandbox-rings = Enviado con sonido
sandbox-in = dentro de { $amount }
sandbox-ago = hace { $amount }
sandbox-seconds = { $amount } s
sandbox-minutes = { $amount } min
sandbox-hours = { $amount } h
sandbox-bot = bot
sandbox-members =
    { $count ->
        [one] 1 miembro
       *[other] { $count } miembros
    }
sandbox-joined = { $name } se ha unido al grupo
sandbox-left = { $name } ha salido del grupo
sandbox-topic-created = Tema nuevo: { $name }
sandbox-topic-closed = Se ha cerrado el tema
sandbox-topic-reopened = Se ha reabierto el tema
sandbox-upgraded = El grupo es ahora un supergrupo
