game-truc = Le Truc
about-truc = Bi jokalari, hiruna karta eta gezur asko. 12 puntura.
truc-order = Indarra: 9 ‹ 10 ‹ J ‹ Q ‹ K ‹ A ‹ 8 ‹ 7
button-card = { $number }. karta
button-raise = Bi gehiago!
button-remainder = Nire hondarra!
button-redeal = Berriro banatu
button-accept = Onartu
button-refuse = Uko egin
button-fold = Erretiratu

## The board

hand-number = { $number }. eskualdia
stake = jokoan: { $count } puntu
stake-game = jokoan: partida osoa
trick-taken = { $number }. baza: { $cards } → { $name }
trick-spoiled = { $number }. baza: { $cards } → berdinduta
truc-winner = 🏆 Irabazlea: { $name }
event-deal = 🔀 Karta berriak. Banatzailea: { $name }
event-raise = { $name }: <b>Bi gehiago!</b> ({ $count } puntu)
event-remainder = { $name }: <b>Nire hondarra!</b>
event-redeal = { $name }: berriro banatuko dugu?
event-accept = { $name }: onartu du
event-refuse = { $name }: uko egin du
event-fold = { $name } erretiratu da
event-trick = Bazaren irabazlea: { $name }
event-trick-spoiled = Baza berdindua
event-hand = ⭐ Eskualdiaren irabazlea: { $name } (+{ $count })
event-hand-spoiled = Hiru baza berdindu: punturik ez
prompt-lead-card = Bota karta bat.
prompt-beat = Mahaian: { $card }. Bota karta bat.
prompt-raise = Eskualdia { $stake } puntura igo nahi dute. Onartu ala uko egin?
prompt-remainder = Partida osoa eskualdi honetan jokatu nahi dute. Onartu ala uko egin?
prompt-redeal = Karta berriak eskatu dituzte, bientzat. Onartu ala uko egin?

## Pop-ups

warning-remainder = Onartzen badizute, eskualdi hau irabazten duenak partida irabaziko du.
warning-accept-remainder = Onartuz gero, eskualdi hau irabazten duenak partida irabaziko du.
warning-fold = Erretiratuz gero, eskualdi hau galduko duzu.
warning-fold-game = Erretiratuz gero, partida galduko duzu.
warning-refuse-game = Uko eginez gero, partida galduko duzu.
illegal-already_played = Karta hori bota duzu dagoeneko.
illegal-must_answer = Lehenik erantzun: onartu edo uko egin.
illegal-nothing_to_answer = Ez dago ezer erantzuteko. Bota karta bat.
illegal-redeal_not_allowed = Banatu ez duenak bakarrik eska dezake, behin, eskualdiaren hasieran.
illegal-remainder_stands = Partida osoa dago jokoan: ezin da gehiago igo.
illegal-already_requested = Eskatu duzu dagoeneko. Orain bota karta bat.
illegal-must_alternate = Mahai honetan ezin da bi aldiz jarraian igo.
illegal-top_stake = Ezin da 12 puntutik gora igo.

## Each is shown once, in a first solo game

lesson-truc-goal = Karta altuenak irabazten du baza, eta bi bazak eskualdia. Kontuz: 7a da onena, gero 8a.
lesson-raise = «Bi gehiago!» esanda, eskualdiak puntu gehiago balio ditu. Uko egiten duenak eskualdia galtzen du, lehengo balioan. Gezurretan ere egin daiteke!
lesson-spoiled = Bi karta berdinek baza berdintzen dute. Orduan, irabazitako lehen bazak erabakitzen du eskualdia.
lesson-remainder = «Nire hondarra!» Le Truc jokoko hordagoa da: onartuz gero, eskualdi horrek erabakitzen du partida.
lesson-redeal = Banatu ez duenak karta berriak eska ditzake hasieran. Biak ados badaude, biek aldatzen dituzte.
