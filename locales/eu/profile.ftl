### Plain text, of at most 512 and 120 characters. After a change, tests/chat/test_profile.py says what to add to
### the list by which a running bot tells its own earlier texts from the host's.

profile-description =
    Bi karta-joko dakartzat:

    👑 Kakajale. Geratu kartarik gabe besteak baino lehen!
    🎭 Le Truc. Bi jokalari, hiruna karta eta gezur asko.

    Jokatu hemen boten aurka, edo gehitu nazazu lagunen taldera. Euskaraz, gaztelaniaz eta ingelesez dakit.
profile-short-description = Bi karta-joko: Kakajale eta Le Truc. Jokatu lagunekin taldean, edo boten aurka.
