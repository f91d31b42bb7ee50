### Every word drawn in a picture. Room is tight: long text shrinks a little and is then cut short.

# Stands in for a name that the font cannot draw.
picture-seat = Player { $number }
picture-your-turn = Your turn

## Kakajale

picture-jack = Jack
picture-knight = Knight
picture-king = King
picture-title-president = President
picture-title-vice-president = Vice-President
picture-title-herria = Citizen
picture-title-kaka = Kaka
picture-title-kakajale = Kakajale
picture-empty-table = Empty table
picture-pass = pass
picture-skip = plost
picture-plost = Plost!
picture-enjoy-your-meal = Tuck in!

## Le Truc

picture-stake = At stake
picture-stake-asked = Play for { $stake }?
picture-whole-game = Game
picture-spoiled = Spoiled
picture-call-raise = Two more!
picture-call-remainder = My remainder!
picture-call-redeal = Redeal?
picture-last-hand = Last hand
picture-folded = Folded
picture-refused = Refused
picture-no-points = No points
picture-weakest = lowest
picture-strongest = highest
picture-winner = Winner
picture-loser = Loser

## Ranks

picture-no-rating = No rating yet
