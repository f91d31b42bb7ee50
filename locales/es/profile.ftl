profile-description =
    Traigo dos juegos de cartas:

    👑 Kakajale, el Presidente vasco. ¡Quédate sin cartas antes que nadie!
    🃏 Le Truc. Dos personas, tres cartas y mucho farol.

    Juega aquí contra los bots, o añádeme al grupo de tu cuadrilla. Hablo euskera, castellano e inglés.
profile-short-description = Dos juegos de cartas: Kakajale y Le Truc. Juega con tu cuadrilla en un grupo, o contra los bots.
