### The live table. Its text is plain, with no HTML.

live-connecting = Konektatzen…
live-reconnecting = Ez dago konexiorik. Berriro saiatzen…
live-no-connection = Zuzeneko mahaia ez da konektatzen. Saiatu txateko botoiekin jokatzen.
live-to-chat = Itzuli txatera
live-too-old = Nabigatzaile hau zaharregia da zuzeneko mahairako. Itxi orria, eta jokatu txateko botoiekin.
live-seats = Jokalariak
live-pile = Mahaian
live-hand = Zure kartak
live-you = zu
live-away = ez dago
live-choose = Aukeratu karta
live-play = Bota
live-back = Atzera
live-pass-ahead = Paso nire txandan
live-shouts = Esan zerbait
live-help = Arauak eta jokaldiak
live-history = Jokaldiak
live-close = Itxi
live-dealing = Banatzen…
# Above the trick that decided a hand of Le Truc: during the next hand, and on the podium.
live-previous-hand = Aurreko eskualdia
live-last-hand = Azken eskualdia
live-watching = Begira zaude.
live-watching-join = Begira zaude. Jokatzeko, sakatu «Batu» taldean.
live-start-in-chat = Partida hasteko, sakatu «Hasi» txatean.
live-minded = 💤 Bot bat ari da zure ordez jokatzen.

## The player's other tables. A call stands above its table's name, on a button 20 characters wide.

live-other-tables = Zure beste mahaiak
live-call-turn = 🔔 Beste mahaian zain
live-call-match = 🔔 Zure partida prest dago
live-call-again = 🔁 Beste partida bat?
live-call-paused = ⏸ Etenda

## Said at a seat, or across the table

live-three-of-coins = hiruko urrea
live-two-of-coins = biko urrea
live-tax = Zerga
live-skip = Txanda-pasa!
live-out = Amaitu dut!
live-stranded = Kakajalea naiz!
live-dealer = Banatzailea
live-says-redeal = Berriro banatu?
live-says-accept = Onartzen dut
live-says-refuse = Ez dut nahi
live-says-fold = Erretiratzen naiz

## Table calls

shout-plost = Plost!
shout-well-played = Ederki!
shout-ouch = Ai ene!
shout-hurry = Tira, ba!
shout-enjoy = On egin!
shout-good-game = Partida polita!
shout-bluff = Gezurra!
shout-dare = Ezetz ausartu!

## Why a page is turned away

# After the reason why a table has closed.
live-play-another = Berriro jokatzeko, bidali /jokatu botari.
farewell-forged = Ireki zuzeneko mahaia Telegrameko botoitik.
farewell-expired = Orri honek egun bat darama irekita. Itxi orria, eta sakatu berriro 📲 botoia txatean; edo jarraitu han jokatzen.
farewell-outsider = Mahai hau bertako jokalarientzat eta haien taldearentzat da. Jokatzeko, bidali /jokatu botari.
farewell-unconfirmed = Telegramek ez du baieztatu talde honetan zaudenik. Ikusi partida txatean.
farewell-unconfirmed-join = Telegramek ez du baieztatu talde honetan zaudenik. Sakatu «Batu» taldean, eta ireki berriro mahaia kartak dituzunean.
farewell-no-table = Ez zaude inongo mahaitan. Jokatzeko, bidali /jokatu botari.
farewell-too-many = Zuzeneko mahai gehiegi dituzu irekita. Itxi bat, eta hau konektatu egingo da.
farewell-full = Jende gehiegi ari da orain zuzeneko mahaia erabiltzen. Jokatu txateko botoiekin.
farewell-bad-request = Ez dut ulertu orri hau. Itxi orria, eta ireki berriro.
