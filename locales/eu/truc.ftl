game-truc = Le Truc
about-truc = Bi jokalari, hiruna karta eta gezur asko. 12 puntura.
crib-truc =
    Karta altuenak jaten du. Eskualdia bi bazarekin irabazten da, eta partida, 12 punturekin.
    9 ‹ 10 ‹ J ‹ Q ‹ K ‹ A ‹ 8 ‹ 7
    Igoerari uko eginez gero, eskualdia galduko duzu. Hondarra hordagoa da.
truc-order = Indarra: 9 ‹ 10 ‹ J ‹ Q ‹ K ‹ A ‹ 8 ‹ 7
button-card-low = Baxuena
button-card-mid = Erdikoa
button-card-high = Altuena
button-card-last = Azken karta
button-raise = Bi gehiago!
button-remainder = Nire hondarra!
button-redeal = Berriro banatu
button-accept = Onartu
button-refuse = Uko egin
button-fold = Erretiratu
# One card inside a sentence. $rank: 7, or “K”.
card-name-french = { $rank ->
    [9] bederatziko bat
    [10] hamarreko bat
    [J] txota bat
    [Q] erregina bat
    [K] errege bat
    [A] bateko bat
    [8] zortziko bat
   *[7] zazpiko bat
}

## The board

# On the board. $number: 3.
hand-number = { $number }. eskualdia
# On the board, after the hand's number. $count: 2.
stake =
    { $count ->
        [one] jokoan: puntu bat
       *[other] jokoan: { $count } puntu
    }
stake-game = jokoan: partida osoa
# On the board. $number: 1. $cards: “7♥ 9♦”. $name: “Ane”, who took it.
trick-taken = { $number }. baza: { $cards } → { $name }
# On the board. $number: 1. $cards: “9♥ 9♦”.
trick-spoiled = { $number }. baza: { $cards } → berdinduta
# In place of the name of whoever took a trick.
spoiled = berdinduta
# On the board. $winners: “Ane · Ben”, who took each.
tricks = Bazak: { $winners }
# Under a finished game. $name: “Ane”. $count: 12, their points.
truc-winner = 🏆 Irabazlea: { $name } ({ $count })
# Under a finished game. $name: “Ben”. $count: 5, their points.
truc-loser = Galtzailea: { $name } ({ $count })
# In the history. $name: “Ane”.
event-deal = 🔀 Karta berriak. Banatzailea: { $name }
# In the history. $name: “Ane”. $count: 4, the stake that they ask for.
event-raise = { $name }: <b>Bi gehiago!</b> ({ $count } puntu)
# In the history. $name: “Ane”.
event-remainder = { $name }: <b>Nire hondarra!</b>
# In the history. $name: “Ane”.
event-redeal = { $name }: berriro banatuko dugu?
# In the history. $name: “Ane”.
event-accept = { $name }: onartzen dut
# In the history. $name: “Ane”.
event-refuse = { $name }: ez dut nahi
# In the history. $name: “Ane”.
event-fold = { $name } erretiratu da
# In the history. $name: “Ane”.
event-trick = Bazaren irabazlea: { $name }
event-trick-spoiled = Baza berdindua
# In the history. $name: “Ane”. $count: 2, the points won.
event-hand = ⭐ Eskualdia: { $name } (+{ $count })
event-hand-spoiled = Hiru bazak berdinduta: punturik ez
prompt-lead-card = Bota karta bat.
# To the player on turn, also in a pop-up (200 characters with the hand). $card: “K♥”.
prompt-beat = Mahaian: { $card }. Bota karta bat.
# To the player on turn, also in a pop-up (200 characters with the hand). $stake: 4.
prompt-raise = Aurkariak eskualdia { $stake } puntura igo nahi du. Onartu ala uko egin?
prompt-remainder = Aurkariak partida osoa jokatu nahi du eskualdi honetan. Onartu ala uko egin?
prompt-redeal = Aurkariak karta berriak eskatu ditu, bientzat. Onartu ala uko egin?

## Pop-ups

warning-remainder = Aurkariak onartzen badu, eskualdi hau irabazten duenak partida irabaziko du.
warning-accept-remainder = Onartuz gero, eskualdi hau irabazten duenak partida irabaziko du.
warning-fold = Erretiratuz gero, eskualdi hau galduko duzu.
warning-fold-game = Erretiratuz gero, partida galduko duzu.
warning-refuse-game = Uko eginez gero, partida galduko duzu.
illegal-must_answer = Lehenik erantzun: onartu edo uko egin.
illegal-nothing_to_answer = Ez dago ezer erantzuteko. Bota karta bat.
illegal-redeal_not_allowed = Banatu ez duenak bakarrik eska dezake, behin, eskualdiaren hasieran.
illegal-remainder_stands = Partida osoa dago jokoan: ezin da apustua gehiago igo.
illegal-already_requested = Eskatu duzu dagoeneko. Orain bota karta bat.
illegal-must_alternate = Mahai honetan ezin da apustua bi aldiz jarraian igo.
illegal-top_stake = Apustua gehienez 12 puntukoa da.

## Each is shown once, in a first game. At most 125 characters, to share a pop-up with a hand.

lesson-truc-goal = Karta altuenak irabazten du baza, eta bi bazak, eskualdia. Kontuz: zazpikoa da onena, gero zortzikoa.
lesson-raise = «Bi gehiago!» esanda, apustua igotzen da. Uko egiten duenak eskualdia galtzen du. Gezurra ere libre da!
lesson-spoiled = Bi karta berdinek baza berdintzen dute. Orduan, irabazitako lehen bazak erabakitzen du eskualdia.
lesson-remainder = «Nire hondarra!» Le Truc jokoko hordagoa da: onartuz gero, eskualdi horrek erabakitzen du partida.
lesson-redeal = Banatu ez duenak karta berriak eska ditzake hasieran. Biak ados badaude, biek aldatzen dituzte.

## Command

# Data, not prose: a command, in lower-case letters with no accents.
command-truc = truc
command-truc-about = Jokatu Le Truc jokoan

## The rules

rules-truc-1 =
    <b>Helburua</b>
    Lortu 12 puntu aurkariak baino lehen. Eskualdi bakoitzean hiruna karta dituzue.

    { truc-order }
    Paloak ez du axola.

    <b>Bazak</b>
    Banatu ez duena hasten da. Karta altuenak irabazten du baza, eta haren jabea hasten da hurrengoan. Bi baza irabazita, eskualdia zurea da: puntu bat, inork apustua igo ez badu.
    <i>Adibidez: zortzikoak (8♣︎) batekoa (A♥️) jaten du.</i>

rules-truc-2 =
    <b>Baza berdinduak</b>
    Berdinduz gero, baza ez da inorena, eta irabazitako lehen bazak erabakitzen du. Hirurak berdinduta, punturik ez.
    <i>Adibidez: lehen baza irabazi eta bigarrena berdindu: eskualdia zurea da.</i>

    <b>Berriro banatu</b>
    Banatu ez duenak karta berriak eska ditzake hasieran, behin. Aurkariak onartuz gero, biek aldatzen dituzte.

    <b>Erretiratu</b>
    Edonoiz egin dezakezu. Aurkariak jokoan dagoena irabazten du.

# A page of the rules. $ladder: “1 → 2 → 4 → 6”. $alternate: “yes” or “no”. $refusal: “game” or “stake”.
rules-truc-3 =
    <b>Bi gehiago!</b>
    Karta bota aurretik, apustua igo dezakezu: { $ladder }. Aurkariak uko egiten badu, lehengo balioa irabazten duzu. { $alternate ->
        [yes] Ezin duzu apustua bi aldiz jarraian igo.
       *[no] Karta bakoitzarekin egin dezakezu.
    }
    <i>Adibidez: karta txarrekin «Bi gehiago!» esan, eta aurkariak uko: puntu bat zuretzat.</i>

    <b>Nire hondarra!</b>
    Le Truc jokoko hordagoa: onartuz gero, eskualdia irabazten duenak partida irabazten du. { $refusal ->
        [game] Uko egiten duenak partida galtzen du.
       *[stake] Uko egiten duenak jokoan zegoena bakarrik galtzen du.
    }

## House rules

setting-ladder = 🎭 Igoerak
setting-ladder-about = Le Truc. Nola igotzen da eskualdiaren balioa: 1, 2, 4, 6, 8, 10, 12, ala 2tik zuzenean 6ra?
setting-remainder_refusal = 🎭 Hondarrari uko
setting-remainder_refusal-about = Le Truc. Zer galtzen du «Nire hondarra» onartzen ez duenak? Eskualdia (ohikoena) ala partida osoa.
setting-alternate_raises = 🎭 Txandakako igoerak
setting-alternate_raises-about = Le Truc. «Bai» aukeratuz gero, inork ezin du apustua bi aldiz jarraian igo eskualdi berean.
value-2-4-6 = 2-4-6
value-2-6-8 = 2-6-8
value-stake = eskualdia
value-game = partida

## Statistics

# On a player's own page. $won: 3. $count: 8.
stat-games-won = Irabazitako partidak: { $won } / { $count }
# On a player's own page. $won: 30. $count: 64.
stat-hands-won = Irabazitako eskualdiak: { $won } / { $count }
# On a player's own page. $count: 2. $best: 5.
stat-streak = Garaipenak jarraian: { $count } (marka: { $best })
# On a player's own page. $count: 20. $accepted: 12.
stat-raises = Zure igoerak: { $count } (onartuak: { $accepted })
# On a player's own page. $count: 9.
stat-raises-taken = Zuk onartutako igoerak: { $count }
# On a player's own page. $worked: 3. $count: 7.
stat-bluffs = Sinetsi dizkizuten gezurrak: { $worked } / { $count } 🤫
chart-won = Garaipenak
chart-lost = Porrotak
result-won = 🏆 Irabazi duzu
result-lost = Galdu duzu

## Data, not prose: the ways to type a move, separated by commas

typed-raise = bi gehiago, igo
typed-remainder = nire hondarra, hondarra, hordago, hor dago
typed-redeal = berriro banatu
typed-accept = onartu, bai, onartzen dut, nahi dut, eduki, iduki, idoki
typed-refuse = uko egin, uko, ez, ez dut nahi
typed-fold = erretiratu

## Drawn in pictures, where room is tight

picture-stake = Jokoan
# In a speech bubble, of about 14 characters. $stake: 4.
picture-stake-asked = Jokoan: { $stake }?
picture-whole-game = Partida
picture-spoiled = Berdinduta
picture-call-raise = Bi gehiago!
picture-call-remainder = Nire hondarra!
picture-call-redeal = Berriro banatu?
picture-last-hand = Aurrekoa:
picture-folded = Erretiratzea
picture-refused = Ukoa
picture-no-points = Punturik ez
picture-weakest = baxuena
picture-strongest = altuena
picture-winner = Irabazlea
picture-loser = Galtzailea

## The board's picture. Two short lines, which read as one.

# The picture's headline, of about 25 characters. $rank: 9, or “K”.
picture-beat = Gainditu { $rank ->
    [9] bederatzikoa
    [10] hamarrekoa
    [J] txota
    [Q] erregina
    [K] erregea
    [A] batekoa
   *[8] zortzikoa
}
picture-beat-how = karta altuago batekin
picture-unbeatable = Zazpikoa da altuena
picture-unbeatable-how = berdindu baino ezin da
picture-no-card = Mahaia hutsik
picture-no-card-how = altuenak irabazten du
