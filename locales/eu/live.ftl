### The live table. Its text is plain, with no HTML.

live-connecting = Konektatzen…
live-reconnecting = Ez dago konexiorik. Berriro saiatzen…
live-too-old = Nabigatzaile hau zaharregia da zuzeneko mahairako. Itxi, eta jokatu txateko botoiekin.
live-seats = Jokalariak
live-pile = Mahaian
live-hand = Zure kartak
live-you = zu
live-away = kanpoan
live-choose = Aukeratu karta
live-play = Bota
live-back = Atzera
live-pass-ahead = Paso nire txandan
live-shouts = Esan zerbait
live-help = Arauak eta jokaldiak
live-history = Jokaldiak
live-close = Itxi
live-dealing = Banatzen…
live-watching = Begira zaude. Jokatzeko, sakatu «Batu» taldean.
live-minded = 💤 Bot bat ari da zure ordez jokatzen.

## Said at a seat, or across the table

live-three-of-coins = hiruko urrea
live-two-of-coins = biko urrea
live-tax = Zerga
live-skip = Txandarik ez!
live-out = Amaitu dut!
live-stranded = Biko urrea azkena!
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

farewell-forged = Ireki zuzeneko mahaia Telegrameko botoitik.
farewell-expired = Orri honek egun bat darama irekita. Itxi, eta sakatu berriro «Zuzeneko mahaia» txatean; edo jarraitu han jokatzen.
farewell-outsider = Mahai hau bertako jokalarientzat eta haien taldearentzat da. Jokatzeko, bidali /jokatu botari.
farewell-unconfirmed = Telegramek ez du baieztatu talde honetan zaudenik. Sakatu «Batu» taldean, eta ireki berriro mahaia kartak dituzunean.
farewell-no-table = Ez zaude inongo mahaitan. Jokatzeko, bidali /jokatu botari.
farewell-too-many = Zuzeneko mahai gehiegi dituzu irekita. Itxi bat, eta hau konektatu egingo da.
farewell-bad-request = Ez dut ulertu orri hau. Itxi, eta ireki berriro.
