### Plain text, of at most 512 and 120 characters. After a change, tests/chat/test_profile.py says what to add to
### the list by which a running bot tells its own earlier texts from the host's.

profile-description =
    Traigo dos juegos de cartas:

    👑 Kakajale, primo vasco del juego del Presidente. ¡Quédate sin cartas antes que nadie!
    🎭 Le Truc. Dos personas, tres cartas y mucho farol.

    Juega aquí contra los bots, o añádeme al grupo de tu cuadrilla. Hablo euskera, castellano e inglés.
profile-short-description = Dos juegos de cartas: Kakajale y Le Truc. Juega con tu cuadrilla en un grupo, o contra los bots.
