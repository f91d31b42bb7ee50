### The sandbox's chat page.

sandbox-title = Proba-txata
sandbox-play-as = Jokalaria
sandbox-chats = Txatak
sandbox-write = Mezua
sandbox-send = Bidali
sandbox-commands = Komandoak
sandbox-reply = Erantzun
sandbox-cancel = Utzi
sandbox-ok = Ados
sandbox-close = Itxi
sandbox-only-you = Zuk bakarrik ikusten duzu
sandbox-photo = Irudia
sandbox-start = Hasi
sandbox-add-bot = Gehitu bota taldera
sandbox-empty = Oraindik ez dago mezurik
sandbox-offline = Konektatzen…
sandbox-no-answer = Botak ez du erantzun
sandbox-failed = Ezin izan da bidali
sandbox-outside-link = Orri honek ez du kanpoko estekarik irekitzen:
sandbox-edited = editatua
sandbox-latest = Joan azken mezura
sandbox-rings = Soinuarekin bidalia
# A countdown in a message. $amount is a length of time (“40 s”).
sandbox-in = { $amount } barru
# A countdown that has run out. $amount is a length of time (“2 min”).
sandbox-ago = duela { $amount }
# In a countdown. $amount is a number (40).
sandbox-seconds = { $amount } s
# In a countdown. $amount is a number (2).
sandbox-minutes = { $amount } min
# In a countdown. $amount is a number (3).
sandbox-hours = { $amount } h
sandbox-bot = bota
# Under a group's title. $count is a number (5).
sandbox-members = { $count } kide
# A note between messages. $name is a person's (Ane).
sandbox-joined = { $name } taldean sartu da
# A note between messages. $name is a person's (Ane).
sandbox-left = { $name } taldetik irten da
# A note between messages. $name is the topic's (Cards).
sandbox-topic-created = Gai berria: { $name }
sandbox-topic-closed = Gaia itxi da
sandbox-topic-reopened = Gaia berriro ireki da
sandbox-upgraded = Taldea supertalde bihurtu da
