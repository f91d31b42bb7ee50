### The sandbox's chat page.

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
# A countdown in a message. $amount is a length of time (“40 s”).
sandbox-in = dentro de { $amount }
# A countdown that has run out. $amount is a length of time (“2 min”).
sandbox-ago = hace { $amount }
# In a countdown. $amount is a number (40).
sandbox-seconds = { $amount } s
# In a countdown. $amount is a number (2).
sandbox-minutes = { $amount } min
# In a countdown. $amount is a number (3).
sandbox-hours = { $amount } h
sandbox-bot = bot
# Under a group's title. $count is a number (5).
sandbox-members =
    { $count ->
        [one] 1 miembro
       *[other] { $count } miembros
    }
# A note between messages. $name is a person's (Ane).
sandbox-joined = { $name } se ha unido al grupo
# A note between messages. $name is a person's (Ane).
sandbox-left = { $name } ha salido del grupo
# A note between messages. $name is the topic's (Cards).
sandbox-topic-created = Tema nuevo: { $name }
sandbox-topic-closed = Se ha cerrado el tema
sandbox-topic-reopened = Se ha reabierto el tema
sandbox-upgraded = El grupo es ahora un supergrupo
