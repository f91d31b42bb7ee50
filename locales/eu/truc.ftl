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

hand-number = { $number }. eskualdia
stake =
    { $count ->
        [one] jokoan: puntu bat
       *[other] jokoan: { $count } puntu
    }
stake-game = jokoan: partida osoa
trick-taken = { $number }. baza: { $cards } → { $name }
trick-spoiled = { $number }. baza: { $cards } → berdinduta
truc-winner = 🏆 Irabazlea: { $name }
event-deal = 🔀 Karta berriak. Banatzailea: { $name }
event-raise = { $name }: <b>Bi gehiago!</b> ({ $count } puntu)
event-remainder = { $name }: <b>Nire hondarra!</b>
event-redeal = { $name }: berriro banatuko dugu?
event-accept = { $name }: onartzen dut
event-refuse = { $name }: ez dut nahi
event-fold = { $name } erretiratu da
event-trick = Bazaren irabazlea: { $name }
event-trick-spoiled = Baza berdindua
event-hand = ⭐ Eskualdiaren irabazlea: { $name } (+{ $count })
event-hand-spoiled = Hiru bazak berdinduta: punturik ez
prompt-lead-card = Bota karta bat.
prompt-beat = Mahaian: { $card }. Bota karta bat.
prompt-raise = Aurkariak eskualdia { $stake } puntura igo nahi du. Onartu ala uko egin?
prompt-remainder = Aurkariak partida osoa jokatu nahi du eskualdi honetan. Onartu ala uko egin?
prompt-redeal = Aurkariak karta berriak eskatu ditu, bientzat. Onartu ala uko egin?

## Pop-ups

warning-remainder = Aurkariak onartzen badu, eskualdi hau irabazten duenak partida irabaziko du.
warning-accept-remainder = Onartuz gero, eskualdi hau irabazten duenak partida irabaziko du.
warning-fold = Erretiratuz gero, eskualdi hau galduko duzu.
warning-fold-game = Erretiratuz gero, partida galduko duzu.
warning-refuse-game = Uko eginez gero, partida galduko duzu.
illegal-already_played = Karta hori bota duzu dagoeneko.
illegal-must_answer = Lehenik erantzun: onartu edo uko egin.
illegal-nothing_to_answer = Ez dago ezer erantzuteko. Bota karta bat.
illegal-redeal_not_allowed = Banatu ez duenak bakarrik eska dezake, behin, eskualdiaren hasieran.
illegal-remainder_stands = Partida osoa dago jokoan: ezin da apustua gehiago igo.
illegal-already_requested = Eskatu duzu dagoeneko. Orain bota karta bat.
illegal-must_alternate = Mahai honetan ezin da apustua bi aldiz jarraian igo.
illegal-top_stake = Apustua gehienez 12 puntukoa da.

## Each is shown once, in a first solo game

lesson-truc-goal = Karta altuenak irabazten du baza. Bi baza irabazita, eskualdia zurea da. Kontuz: zazpikoa da onena, gero zortzikoa.
lesson-raise = «Bi gehiago!» esanda, eskualdiak puntu gehiago balio ditu. Uko egiten duenak eskualdia galtzen du, lehengo balioan. Gezurretan ere egin daiteke!
lesson-spoiled = Bi karta berdinek baza berdintzen dute. Orduan, irabazitako lehen bazak erabakitzen du eskualdia.
lesson-remainder = «Nire hondarra!» Le Truc jokoko hordagoa da: onartuz gero, eskualdi horrek erabakitzen du partida.
lesson-redeal = Banatu ez duenak karta berriak eska ditzake hasieran. Biak ados badaude, biek aldatzen dituzte.

## Command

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
    Bi kartak berdinak badira, baza ez da inorena. Orduan, irabazitako lehen bazak erabakitzen du eskualdia. Hirurak berdinduz gero, ez dago punturik.
    <i>Adibidez: lehen baza irabazi eta bigarrena berdindu: eskualdia zurea da.</i>

    <b>Berriro banatu</b>
    Banatu ez duenak karta berriak eska ditzake, behin, ezer egin aurretik. Besteak onartzen badu, biek aldatzen dituzte.

    <b>Erretiratu</b>
    Edonoiz utz dezakezu eskualdia; aurkariak jokoan dagoena irabazten du.

rules-truc-3 =
    <b>Bi gehiago!</b>
    Karta bakoitza bota aurretik, eskualdiaren balioa igotzea eska dezakezu: { $ladder }. Aurkariak uko egiten badu, lehengo balioa irabazten duzu. { $alternate ->
        [yes] Ezin duzu apustua bi aldiz jarraian igo.
       *[no] Nahi baduzu, karta bakoitzarekin igo dezakezu apustua.
    }
    <i>Adibidez: bederatzikoa, hamarrekoa eta txota dituzu, «Bi gehiago!» diozu eta aurkariak uko egiten du: puntu bat zuretzat.</i>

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
setting-alternate_raises = 🎭 Txandaka igo
setting-alternate_raises-about = Le Truc. «Bai» aukeratuz gero, inork ezin du apustua bi aldiz jarraian igo eskualdi berean.
value-2-4-6 = 2-4-6
value-2-6-8 = 2-6-8
value-stake = eskualdia
value-game = partida

## Statistics

stat-games-won = Irabazitako partidak: { $won } / { $count }
stat-hands-won = Irabazitako eskualdiak: { $won } / { $count }
stat-streak = Garaipenak jarraian: { $count } (marka: { $best })
stat-raises = Zure igoerak: { $count } (onartuak: { $accepted })
stat-raises-taken = Zuk onartutako igoerak: { $count }
stat-bluffs = Sinetsi dizkizuten gezurrak: { $worked } / { $count } 🤫
chart-won = Garaipenak
chart-lost = Porrotak
result-won = 🏆 Irabazi duzu
result-lost = Galdu duzu

## Typed moves, separated by commas

typed-raise = bi gehiago, igo
typed-remainder = nire hondarra, hondarra, hordago, hor dago
typed-redeal = berriro banatu
typed-accept = onartu, bai, onartzen dut, nahi dut, eduki, iduki, idoki
typed-refuse = uko egin, uko, ez, ez dut nahi
typed-fold = erretiratu

## Drawn in pictures, where room is tight

picture-stake = Jokoan
picture-stake-asked = Jokoan: { $stake }?
picture-whole-game = Partida
picture-spoiled = Berdinduta
picture-call-raise = Bi gehiago!
picture-call-remainder = Nire hondarra!
picture-call-redeal = Berriro banatu?
picture-last-hand = Aurreko eskualdia
picture-folded = Erretiratzea
picture-refused = Ukoa
picture-no-points = Punturik ez
picture-weakest = baxuena
picture-strongest = altuena
picture-winner = Irabazlea
picture-loser = Galtzailea

## The board's picture. Two short lines, which read as one.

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
