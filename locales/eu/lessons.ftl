# Data, not prose: the command's spelling.
command-learn = ikasi
command-learn-about = Ikasi jokatzen
# On a newcomer's first screen, where it shares a row with two others, and on the help and the rules.
button-learn = 📘 Ikasi
learn-pick = 📘 Ikasi jokatzen, partida labur batean. Urratsez urrats esango dizut zer egin. Zein joko?
# In a group, above a button for each game.
learn-in-private = 📘 Ikasi jokatzen hiru minututan, txat pribatuan.
# The table's name. $game: Le Truc.
learn-table = 📘 Ikasgaia: { $game }
# While the bots move.
learn-watch = Begiratu zer gertatzen den.
# A pop-up: 200 characters.
learn-no-hints = Ikasgaiak berak esaten dizu zer egin.
# A pop-up: 200 characters.
learn-again = Ikasgaia berriro hasteko: /ikasi
# In a lesson that was begun under an earlier version of the bot.
learn-changed = Ikasgai hau aldatu egin da. Berria hasteko: /ikasi
learn-left = Ikasgaia utzi duzu. Nahi duzunean has dezakezu berriro.
button-learn-play = ▶️ Jokatu benetako partida
# $game: Le Truc.
button-learn-game = 📘 Ikasi: { $game }

## Kakajale's lesson. Plain text: an idea, and on a new line what to do. At most 140 characters.

learn-kakajale-goal =
    Kartarik gabe geratzen den lehenak irabazten du. Hiruko urrea (3🪙) duena hasten da, karta horrekin.
    👉 Bota hirukoa.
learn-kakajale-follow =
    Txandaka, karta berdina edo altuagoa botatzen da. Mahaian seikoa dago.
    👉 Bota zazpikoa.
learn-kakajale-order =
    Batekoa eta bikoa dira altuenak: 3 ‹ … ‹ 7 ‹ Txota ‹ Zaldia ‹ Erregea ‹ 1 ‹ 2.
    👉 Jan erregea: bota batekoa (1).
learn-kakajale-cleared =
    Denek paso egin dute, eta mahaia garbitu da. Zu hasten zara, nahi duzun kartarekin.
    👉 Bota baxuena: laukoa.
learn-kakajale-plost =
    Karta berdina botatzea «plost» da: hurrengo jokalariak txanda galtzen du.
    👉 Bota seikoa, seikoaren gainean.
learn-kakajale-pass =
    Kartarik bota ezin baduzu, edo nahi ez baduzu, egin paso. Gero berriro bota dezakezu.
    👉 Sakatu «Paso».
learn-kakajale-sets =
    Hasten denak hainbat karta berdin bota ditzake. Besteek beste hainbeste bota behar dituzte.
    👉 Bota bi bostekoak.
learn-kakajale-coins =
    Biko urreak (2🪙), berak bakarrik, edozer jaten du eta mahaia garbitzen du.
    👉 Bota biko urrea.
learn-kakajale-last =
    Garaiz bota duzu! Biko urrearekin amaitzen duena azkena geratzen da.
    👉 Bota bi txotak, eta irabazi.
# Under the finished game: 260 characters.
learn-kakajale-end =
    Irabazi duzu: Presidentea zara! Azkena Kakajalea da.
    Bigarren partidatik aurrera, Kakajaleak zerga ordaintzen dio Presidenteari: bere bi karta onenak, haren bi txarrenen truke.

## Le Truc's lesson, in the same form

learn-truc-trick =
    Bakoitzak karta bat botatzen du: hori da baza. Karta altuenak irabazten du.
    👉 Bota batekoa (A).
learn-truc-order =
    Zortzikoak batekoa jan dizu! Hemen zazpikoa da altuena, gero zortzikoa, eta gero batekoa.
    👉 Jan erregina: bota zazpikoa.
learn-truc-hand =
    Bi baza irabazita, eskualdia zurea da: puntu bat. Partida 12 puntura da.
    👉 Bota erregea (K).
learn-truc-accept =
    Puntua zurea! Orain aurkariak apustua igo nahi du: 2 puntu. Karta onak dituzu.
    👉 Sakatu «Onartu».
learn-truc-spoil =
    Bi kartak berdinak badira, baza ez da inorena.
    👉 Bota erregina (Q).
learn-truc-decide =
    Baza bat berdinduz gero, irabazitako lehen bazak erabakitzen du eskualdia.
    👉 Jan batekoa: bota zortzikoa.
learn-truc-bluff =
    Zuk ere igo dezakezu apustua. Karta txarrak dituzu, baina aurkariak ez daki. Aritu gezurretan!
    👉 Sakatu «Bi gehiago!».
learn-truc-refuse =
    Sinetsi egin dizu! Orain aurkariak igo du apustua. Uko eginez gero, eskualdia irabaziko du, baina puntu bakarra.
    👉 Sakatu «Uko egin».
learn-truc-redeal =
    Karta txarrak berriro. Eskualdia hasten duenak karta berriak eska ditzake, bientzat.
    👉 Sakatu «Berriro banatu».
learn-truc-remainder =
    Bi zazpiko! Bota hordagoa: partida osoa, eskualdi honetan.
    👉 Sakatu «Nire hondarra!», eta gero «Berretsi».
learn-truc-all-in =
    Aurkariak onartu du. Bi zazpikoak berdinak dira: paloak ez du axola.
    👉 Bota bihotzetako zazpikoa (7♥️).
learn-truc-last =
    Baza irabazten duena hasten da hurrengoan.
    👉 Bota beste zazpikoa, eta irabazi.
# Under the finished game: 260 characters.
learn-truc-end =
    12 puntu: irabazi duzu!
    Azken gauza bat: benetako partidan, «Erretiratu» botoiak eskualdia galdutzat ematen du.
