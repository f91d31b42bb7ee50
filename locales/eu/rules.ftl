rules-index = 📖 Zein jokoren arauak?
rules-kakajale-1 =
    <b>Helburua</b>
    Geratu kartarik gabe besteak baino lehen. Karta guztiak banatzen dira.

    <b>Kartak</b>
    { $packs ->
        [0] { $deck } kartako sorta bat (bi, zazpi jokalari edo gehiagorekin).
        [1] { $deck } kartako sorta bat.
       *[other] { $deck } kartako { $packs } sorta.
    } Baxuenetik altuenera:
    { $order }

    Hiruko urrea (3🪙) duenak hasten du partida: karta hori botatzen du, bakarrik edo beste 3 batzuekin.
rules-kakajale-2 =
    <b>Nola jokatu</b>
    Hasten denak balio bereko karta bat edo gehiago botatzen ditu. Besteek, txandaka, beste hainbeste bota behar dituzte, berdinak edo altuagoak, edo paso egin.

    <i>Adibidez: mahaian 5×2 badago, 5×2, 7×2 edo Erregea×2 bota dezakezu; 4×2 ez, ezta 7 bakar bat ere.</i>

    { $reentry ->
        [no] Paso egiten duenak ezin du berriro bota mahaia garbitu arte.
       *[yes] Paso egin arren, hurrengo txandan berriro bota dezakezu.
    } Beste inork botatzen ez badu, mahaia garbitzen da eta azkena bota duena hasten da.
rules-kakajale-3 =
    <b>Plost!</b>
    Mahaiko balio bera botaz gero, hurrengo jokalariak txanda galtzen du.
    <i>Adibidez: 6 baten gainean beste 6 bat.</i>

    <b>Biko urrea (2🪙)</b>
    Bakarrik botatzen da, edozeren gainean. Mahaia garbitzen du, eta zu hasten zara. Baina zure azken karta bada, azken postua da zurea!

    Norbait kartarik gabe geratzean ere mahaia garbitzen da, eta hurrengoa hasten da.
rules-kakajale-4 =
    <b>Tituluak</b>
    👑 Presidentea: lehena
    🎩 Presidenteordea: bigarrena
    👤 Herria: erdikoak
    🧻 Kaka: azkenaurrekoa
    💩 Kakajalea: azkena
    Hiru jokalarirekin: Presidentea, Herria eta Kakajalea.

    <b>Zerga</b>
    Hurrengo partidan, Kakajaleak bere bi karta onenak ematen dizkio Presidenteari, eta haren bi txarrenak jasotzen ditu. Kakak eta Presidenteordeak bana trukatzen dute.
    <i>Adibidez: 2🪙 eta 1 bat eman, 3 bat eta 4 bat jaso.</i>
rules-truc-1 =
    <b>Helburua</b>
    Lortu 12 puntu aurkariak baino lehen. Eskualdi bakoitzean hiruna karta dituzue.

    { truc-order }
    Koloreak ez du axola.

    <b>Bazak</b>
    Banatu ez duena hasten da. Karta altuenak irabazten du baza, eta haren jabea hasten da hurrengoan. Bi baza irabazita, eskualdia zurea da.
    <i>Adibidez: 8♣️ kartak A♥️ jaten du.</i>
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
        [yes] Ezin duzu bi aldiz jarraian igo.
       *[no] Nahi baduzu, karta bakoitzarekin igo dezakezu.
    }
    <i>Adibidez: 9, 10 eta J dituzu, «Bi gehiago!» diozu eta uko egiten dizute: puntu bat zuretzat.</i>

    <b>Nire hondarra!</b>
    Le Truc jokoko hordagoa: onartuz gero, eskualdia irabazten duenak partida irabazten du. { $refusal ->
        [game] Uko egiten duenak partida galtzen du.
       *[stake] Uko egiten duenak jokoan zegoena bakarrik galtzen du.
    }
