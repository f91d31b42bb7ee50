profile-description =
    Bi karta-joko dakartzat:

    👑 Kakajale. Geratu kartarik gabe besteak baino lehen!
    🃏 Le Truc. Bi jokalari, hiruna karta eta gezur asko.

    Jokatu hemen boten aurka, edo gehitu nazazu lagunen taldera. Euskaraz, gaztelaniaz eta ingelesez dakit.
profile-short-description = Bi karta-joko: Kakajale eta Le Truc. Jokatu lagunekin taldean, edo boten aurka.
