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
help =
    <b>Nola jokatu</b>
    Taldean: zabaldu mahaia, lagunek «Batu» sakatzen dute, eta gero «Hasi». «Kartak» botoiak zure kartak erakusten dizkizu, zuri bakarrik; «Panela» botoiak begi-bistan uzten dizkizu, bertatik jokatzeko.
    Txat pribatuan boten aurka jokatzen duzu, erlojurik gabe.
not-understood = Ez dut hori ulertu. Jokatzeko: /jokatu. Komando guztiak: /laguntza.
language-private = Zein hizkuntzatan hitz egingo dizut?
language-group =
    👥 Taldearen hizkuntza (administratzaileek aukeratzen dute)
    👤 Zurea, zure abisu eta mezu pribatuetarako
language-set = Euskaraz, hemendik aurrera.
private-settings = Zure ezarpenak txat pribatuan daude.
button-private = 🔒 Ireki pribatuan
button-add = 👥 Gehitu talde batera
button-rules = 📖 Arauak
button-games = 🎲 Jokoak
button-rank = 📊 Nire postua
button-back = ↩️ Atzera

## Commands: each spelling works in every language

command-play = jokatu
# Data: other spellings that are understood, separated by commas.
command-play-also = jolastu
command-play-about = Aukeratu joko bat
command-table = mahaia
command-table-about = Ekarri mahaia behera
command-hand = kartak
command-hand-about = Nire kartak, niretzat bakarrik
command-leave = irten
command-leave-about = Utzi nire lekua bot bati (partida erdian, azken postua)
command-stop = gelditu
command-stop-about = Itxi mahaia
command-rank = nire_postua
command-rank-about = Nire postua eta estatistikak
command-ranking = sailkapena
command-ranking-about = Talde honetako sailkapena
command-rules = arauak
command-rules-about = Arauak, adibideekin
command-language = hizkuntza
command-language-about = Aldatu hizkuntza
command-settings = ezarpenak
command-settings-about = Ezarpenak eta etxeko arauak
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

seconds = { $count } s
minutes = { $count } min
hours = { $count } h
# Ends a list of names. $first: “Ane, Ben”; $last: “Cris”.
list-and = { $first } eta { $last }
# The same before the sound “i”, where Spanish differs. $first: “Ane, Ben”; $last: “Iker”.
list-and-i = { $first } eta { $last }
language-set-own = Zure abisuak euskaraz izango dira. Taldearen hizkuntza administratzaileek aukeratzen dute.
demo-group = Kuadrilla
