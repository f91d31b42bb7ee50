## Greetings and help

language-name = Euskara
language-offer = 🌐 Euskaraz nahiago? Sakatu «Euskara».
welcome = Kaixo! Bi karta-joko dakartzat:
welcome-group = Aukeratu joko bat mahaia zabaltzeko. Botek beteko dituzte leku hutsak.
welcome-private = Aukeratu joko bat boten aurka jokatzeko, edo gehitu nazazu lagunen taldera.
pick-game = Zertan jokatuko dugu?
pick-game-anonymous = Ez dakit nor zaren: anonimo edo kanal gisa idatzi duzu. Sakatu joko bat zure izenean esertzeko.
no-table = Hemen ez dago partidarik martxan. Hasiko dugu bat?
rules-index = 📖 Zein jokoren arauak?
# The help page must stay under 1,024 characters, with the commands and their descriptions.
help = Nola jokatu
help-group = Zabaldu mahaia, itxaron lagunek «Batu» sakatu arte, eta sakatu «Hasi». Zure kartak zuk bakarrik ikusten dituzu.
help-private = Aukeratu joko bat boten aurka jokatzeko, erlojurik gabe. Lagunekin jokatzeko, gehitu nazazu zuen taldera.
help-more = Komando gehiago
# Pop-ups (200 characters), after a tap in a group whose answer only the tapper sees.
quiet-sent = 👇 Behean duzu, zuretzat bakarrik. Ez baduzu ikusten, eskatu txat pribatuan.
quiet-busy = Mezu asko ditut bidaltzeko talde honetan. Sakatu berriro geroxeago.
not-understood = Ez dut hori ulertu. Jokatzeko: /jokatu. Komando guztiak: /laguntza.
language-private = Zein hizkuntzatan hitz egingo dizut?
language-group =
    👥 Taldearen hizkuntza (administratzaileek aukeratzen dute)
    👤 Zurea, zure abisu eta mezu pribatuetarako
language-set = Euskaraz, hemendik aurrera.
language-set-own = Zure abisuak euskaraz izango dira. Taldearen hizkuntza administratzaileek aukeratzen dute.
private-settings = Zure ezarpenak txat pribatuan daude.
button-private = 🔒 Ireki pribatuan
button-add = 👥 Gehitu talde batera
button-rules = 📖 Arauak
button-games = 🎲 Jokoak
button-rank = 📊 Nire postua
button-back = ↩️ Atzera

## Commands: each spelling works in every language
## Data: `command-NAME` is what a player types, of a-z, 0-9 and _ only. Its `-about` is prose.

command-play = jokatu
# Data: other spellings that are understood, separated by commas.
command-play-also = jolastu
command-play-about = Aukeratu joko bat
command-table = mahaia
command-table-about = Erakutsi mahaia berriro
command-hand = kartak
command-hand-about = Nire kartak, niretzat bakarrik
command-leave = irten
command-leave-about = Utzi mahaia
command-stop = gelditu
command-stop-about = Itxi mahaia
command-rank = nire_postua
command-rank-about = Nire emaitzak
command-ranking = sailkapena
command-ranking-about = Taldeko sailkapena
command-rules = arauak
command-rules-about = Arauak, adibideekin
command-language = hizkuntza
command-language-about = Aldatu hizkuntza
command-settings = ezarpenak
command-settings-about = Ezarpenak
command-privacy = nire_datuak
command-privacy-about = Nire datuak: ikusi, jaso, ezabatu
command-help = laguntza
command-help-about = Laguntza

## When something cannot be done

try-again = Ezin izan dut gorde. Saiatu berriro geroxeago.
no-answer = Telegramek ez dit erantzun. Saiatu berriro geroxeago.
fault = Akats bat izan dut. Saiatu berriro.
slow-down = Azkarregi zoaz. Itxaron segundo batzuk.
button-unknown = Botoi honek ez du balio hemen. Berriro hasteko: /jokatu
admins-only = Taldeko administratzaileek bakarrik alda dezakete hau.

## Units

# A length of time, on a button or beside a clock. $count: 30.
seconds = { $count } s
# A length of time, on a button or beside a clock. $count: 5.
minutes = { $count } min
# A length of time, on a button or beside a clock. $count: 8.
hours = { $count } h
# Ends a list of names. $first: “Ane, Ben”; $last: “Cris”.
list-and = { $first } eta { $last }
# The same before the sound “i”, where Spanish differs. $first: “Ane, Ben”; $last: “Iker”.
list-and-i = { $first } eta { $last }

## Other words

demo-group = Kuadrilla
