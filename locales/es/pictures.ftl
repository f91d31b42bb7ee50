### Every word drawn in a picture. Room is tight: long text shrinks a little and is then cut short.

# Stands in for a name that the font cannot draw.
picture-seat = Jugador { $number }
picture-your-turn = Te toca

## Kakajale

picture-jack = Sota
picture-knight = Caballo
picture-king = Rey
picture-title-president = Presidente
picture-title-vice-president = Vicepresidente
picture-title-herria = Pueblo
picture-title-kaka = Kaka
picture-title-kakajale = Kakajale
picture-empty-table = Mesa vacía
picture-pass = paso
picture-skip = plost
picture-plost = ¡Plost!
picture-enjoy-your-meal = ¡Que aproveche!

## Le Truc

picture-stake = En juego
picture-stake-asked = ¿Jugamos { $stake }?
picture-whole-game = Partida
picture-spoiled = Empate
picture-call-raise = ¡Dos más!
picture-call-remainder = ¡Mi resto!
picture-call-redeal = ¿Otro reparto?
picture-last-hand = Mano anterior
picture-folded = Retirada
picture-refused = No quiero
picture-no-points = Sin puntos
picture-weakest = menor
picture-strongest = mayor
picture-winner = Gana
picture-loser = Pierde

## Ranks

picture-no-rating = Aún sin puntuación
