rules-index = 📖 ¿Las reglas de qué juego?
rules-kakajale-1 =
    <b>Objetivo</b>
    Quedarte sin cartas antes que los demás. Se reparten todas.

    <b>Cartas</b>
    { $packs ->
        [0] Una baraja de { $deck } (dos, a partir de siete jugadores).
        [1] Una baraja de { $deck }.
       *[other] { $packs } barajas de { $deck }.
    } De menor a mayor:
    { $order }

    Abre quien tiene el tres de oros (3🪙): lo echa solo o con más treses.
rules-kakajale-2 =
    <b>Cómo se juega</b>
    Quien sale echa una o más cartas del mismo valor. Los demás, por turno, echan otras tantas, iguales o más altas, o pasan.

    <i>Por ejemplo: sobre 5×2 valen 5×2, 7×2 o Rey×2; no valen 4×2 ni un 7 suelto.</i>

    { $reentry ->
        [no] Quien pasa no vuelve a echar hasta que se limpie la mesa.
       *[yes] Aunque pases, puedes echar cuando te vuelva a tocar.
    } Si nadie más echa, se limpia la mesa y sale el último que echó.
rules-kakajale-3 =
    <b>¡Plost!</b>
    Si igualas el valor de la mesa, el siguiente pierde el turno.
    <i>Por ejemplo: un 6 sobre otro 6.</i>

    <b>El dos de oros (2🪙)</b>
    Se echa solo, sobre lo que sea. Limpia la mesa y sales tú. Pero si es tu última carta, ¡quedas en último lugar!

    Cuando alguien se queda sin cartas también se limpia la mesa, y sale el siguiente.
rules-kakajale-4 =
    <b>Títulos</b>
    👑 Presidente: el primero
    🎩 Vicepresidente: el segundo
    👤 Pueblo: los del medio
    🧻 Kaka: el penúltimo
    💩 Kakajale: el último
    Entre tres: Presidente, Pueblo y Kakajale.

    <b>Tributo</b>
    En la siguiente partida, el Kakajale da sus dos mejores cartas al Presidente y recibe las dos peores. Kaka y Vicepresidente cambian una.
    <i>Por ejemplo: das el 2🪙 y un 1, y recibes un 3 y un 4.</i>
rules-truc-1 =
    <b>Objetivo</b>
    Llegar a 12 puntos antes que tu rival. En cada mano tenéis tres cartas cada uno.

    { truc-order }
    El palo da igual.

    <b>Bazas</b>
    Sale quien no reparte. La carta más alta gana la baza y sale en la siguiente. Con dos bazas, la mano es tuya.
    <i>Por ejemplo: el 8♣️ gana al A♥️.</i>
rules-truc-2 =
    <b>Bazas empatadas</b>
    Con dos cartas iguales la baza no es de nadie. Entonces decide la mano la primera baza ganada. Si empatan las tres, nadie puntúa.
    <i>Por ejemplo: ganas la primera y empatas la segunda: la mano es tuya.</i>

    <b>Repartir de nuevo</b>
    Quien no reparte puede pedir cartas nuevas, una vez y antes de nada. Si el otro quiere, cambian los dos.

    <b>Retirarse</b>
    Puedes dejar la mano cuando quieras; tu rival se lleva lo que esté en juego.
rules-truc-3 =
    <b>¡Dos más!</b>
    Antes de cada carta puedes proponer que la mano valga más: { $ladder }. Si tu rival no quiere, ganas lo que valía antes. { $alternate ->
        [yes] No puedes subir dos veces seguidas.
       *[no] Puedes subir con cada carta.
    }
    <i>Por ejemplo: llevas 9, 10 y J, dices «¡Dos más!» y no te quieren: un punto para ti.</i>

    <b>¡Mi resto!</b>
    El órdago de Le Truc: si se quiere, quien gana la mano gana la partida. { $refusal ->
        [game] Quien no lo quiere pierde la partida.
       *[stake] Quien no lo quiere pierde solo lo que estaba en juego.
    }
