### Every word drawn in a picture. Room is tight: long text shrinks a little and is then cut short.

# Stands in for a name that the font cannot draw.
picture-seat = { $number }. jokalaria
picture-your-turn = Zure txanda

## Kakajale

picture-jack = Txota
picture-knight = Zaldia
picture-king = Erregea
picture-title-president = Presidentea
picture-title-vice-president = Presidenteordea
picture-title-herria = Herria
picture-title-kaka = Kaka
picture-title-kakajale = Kakajalea
picture-empty-table = Mahaia hutsik
picture-pass = paso
picture-skip = plost
picture-plost = Plost!
picture-enjoy-your-meal = On egin!

## Le Truc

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
picture-weakest = txikiena
picture-strongest = handiena
picture-winner = Irabazlea
picture-loser = Galtzailea

## Ranks

picture-no-rating = Puntuaziorik ez oraindik
