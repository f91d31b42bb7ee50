button-review = 🎓 Errepasoa
button-review-position = 🎞 { $number }. jokaldia
review-title = Errepasoa
review-working = Zure jokaldiak aztertzen…
review-not-yours = Errepasoa partida hori jokatu dutenentzat da, amaitu ondoren.
review-busy = Partida gehiegi ditut aztertzeko. Saiatu minutu bat barru.
review-too-many = Errepaso asko dira jarraian. Saiatu minutu bat barru.
review-no-choices = Partida honetan ez duzu ezer erabaki behar izan; beraz, ez dago zer aztertu.
review-nothing = ✅ Ez dago zer zuzendu: ez dut aurkitu beste bat baino argi eta garbi txarragoa zen jokaldirik.
review-no-praise = 👍 Gainerako erabakietan ({ $count }) ez dut akats argirik ikusi.
review-basis = Une hartan jakin zenezakeena hartzen dut kontuan, ez gero kartak nola etorri ziren.
review-mistake = Zure aukera: { $poor }. Hobea: { $good }
review-well-done = 👍 Ondo jokatua: { $good }, eta ez { $poor }
review-played-out = Ez dago hori azaltzen duen arau errazik, baina besteen kartak era askotara banatuta, hau ateratzen da hobeto: { $good }.
live-review = Zure jokaldiak aztertzeko, sakatu «🎓 Errepasoa» txatean.

## Kakajale

review-kakajale-cost = Batez beste, zure jokaldiarekin { $tenths ->
    [2] postu baten bostena
    [3] postu baten herena
    [5] postu erdi
    [7] postu baten bi heren
    [10] postu bat
    [15] postu eta erdi
   *[other] bi postu edo gehiago
} galtzen da, gutxi gorabehera.
review-kakajale-strands_coins = { $poor } botata, biko urrea baino ez zaizu geratzen, eta harekin amaitzen duena azkena da.
review-kakajale-goes_out = { $good } botata, kartarik gabe geratzen zara bertan.
review-kakajale-then_out = { $good } botata, { $coins ->
    [0] inork ezin dizu erantzun
   *[1] biko urreak baino ezin dizu erantzun
}; beraz, zu hasiko zara, eta { $last } botata amaituko duzu.
review-kakajale-runs_out = { $good } botata, { $coins ->
    [0] inork ezin dizu erantzun
   *[1] biko urreak baino ezin dizu erantzun
}, eta berdin gainerako kartekin, { $last } azkenerako uzten baduzu. Denak jarraian bota ditzakezu.
review-kakajale-coins_on_lead = Biko urrea zu hasteko da, eta zu hasten zara jada. Gero beharko duzu: beste { $sets } baliotako kartak dituzu oraindik.
review-kakajale-coins_too_soon = Biko urrearekin nahi duzunean has zaitezke, baina behin bakarrik. Beste { $sets } baliotako kartak dituzunez, gero gehiago balio du.
review-kakajale-blocks = Aurkari bati { $cards ->
    [one] karta bakarra geratzen zaio
   *[other] { $cards } karta baino ez zaizkio geratzen
}: { $poor } botata, amaitu egin dezake. { $good } botata, ez du erantzuteko adina kartarik.
review-kakajale-leaves_some = { $good } botata, denak batera kentzen dituzu. { $poor } botata, geratzen denak beste txanda bat behar du.
review-kakajale-breaks_set = { $poor } botata, karta berdinak bereizten dituzu ({ $set }). Elkarrekin zailagoa da haiei erantzutea, eta txanda bakarrean doaz.
review-kakajale-spends_high = { $poor } geratzen den onenetakoa da (karta altuagoak: { $above }, besteek dituzten { $unseen } kartetatik). Gorde ezazu besteak gero gainditzeko: { $lower ->
    [one] karta baxuago bat duzu
   *[other] { $lower } karta baxuago dituzu
} kentzeko.
review-kakajale-keeps_lead = { $good } botata, { $coins ->
    [0] inork ezin dizu erantzun
   *[1] biko urreak baino ezin dizu erantzun
}; beraz, berriro hasiko zara. { $poor } botata, agian beste norbait hasiko da.
review-kakajale-wins_lead = { $good } botata, { $coins ->
    [0] inork ezin dizu erantzun
   *[1] biko urreak baino ezin dizu erantzun
}; beraz, zu hasiko zara, eta { $lowest } kendu ahal izango duzu.
review-kakajale-plost = { $good } plost da: hemen ezin da karta baxuagorik bota, eta hurrengoak txanda galtzen du.
review-kakajale-low_first = Zailagoa da { $good } kentzea: besteen { $unseen } kartetatik, altuagoak { $above } dira; { $poor } baino altuagoak, berriz, { $fewer }. Gorde altuena, besteak gainditzeko.
review-kakajale-no_time = Aurkari bati { $cards ->
    [one] karta bakarra geratzen zaio
   *[other] { $cards } karta baino ez zaizkio geratzen
}; beraz, ez dago itxaroteko astirik. { $good } botata, amaitzetik gertuago zaude.
review-kakajale-sheds = { $good } gordeta, nekez gaindituko dituzu besteak (karta altuagoak: { $above }, besteek dituzten { $unseen } kartetatik); beraz, kendu ahal duzun bitartean.
review-kakajale-fights = { $good } botata, baliteke zu hastea (karta altuagoak: { $above }, besteek dituzten { $unseen } kartetatik), eta hori da { $lowest } kentzeko biderik errazena.
review-kakajale-keeps_some = Karta onak dira (altuagoak: { $above }, besteek dituzten { $unseen } kartetatik). { $good } botata, baten bat gordetzen duzu, besteak berriro gainditzeko.
review-kakajale-comes_back = { $good } botata hasten bazara, { $guard } duzu besteak gainditzeko. { $poor } botata, ez duzu hain erantzun alturik.
review-kakajale-more_cards = { $good } botata, karta gehiago kentzen dituzu, eta { $cards } karta berdin behar dira zuri erantzuteko.
review-kakajale-keeps_best = { $poor } da duzun onena. Hori gabe, { $next } baino altuagorik ez zenuke izango besteak gainditzeko.
review-kakajale-harder_to_follow = { $good } botata, zailagoa da zuri erantzutea: besteen { $unseen } kartetatik, altuagoak { $above } dira; { $poor } baino altuagoak, berriz, { $more }.
review-kakajale-last_card = Aurkari bati karta bakarra geratzen zaio. Amaitzeko balio dioten kartak: { $good } botata, { $fewer }; { $poor } botata, { $more }.

## Le Truc

button-play-on = Jokatzen jarraitu
review-truc-cost = Zure jokaldiarekin, 100 partidatik { $points } gehiago galtzen dira, gutxi gorabehera.
review-truc-chance = Ausazko karten aurka, zureek 100etik { $chance } aldiz irabazten dute.
review-truc-cards = Ausazko karten aurka, { $good } botata 100etik { $chance } aldiz irabazten duzu; { $poor } botata, { $less } aldiz.
review-truc-gives_up_game = Hemen amore emanez gero partida galtzen duzu; beraz, jarraituta ez duzu ezer galtzeko. { review-truc-chance }
review-truc-worth_accepting = Puntuazio honekin, onartzeak merezi du eskualdia 100etik { $needed } aldiz irabaziz gero. { review-truc-chance }
review-truc-too_weak = Puntuazio honekin, onartzeak merezi izateko, eskualdia 100etik { $needed } aldiz irabazi behar duzu. { review-truc-chance }
review-truc-rival_is_strong = Puntuazio honekin, onartzeak merezi izateko, eskualdia 100etik { $needed } aldiz irabazi behar duzu. { review-truc-chance } Baina horrela jokatzen duenak askoz karta hobeak izaten ditu.
review-truc-folds = Erretiratuz gero eskualdia oparitzen duzu, eta aurkariak apustua igotzen badu, beti egin diezaiokezu uko. { review-truc-chance }
review-truc-poor_cards = { review-truc-chance } Berriek erdietan irabaziko lukete, gutxi gorabehera.
review-truc-good_cards = { review-truc-chance } Berriek erdietan baino ez lukete irabaziko, gutxi gorabehera.
review-truc-last_chance = Eskualdi hau galduz gero partida ere galduko duzu; beraz, gehiago eskatuta ez duzu ezer arriskatzen.
review-truc-stake_is_enough = Eskualdi honek, dagoen bezala, partida emango lizuke; beraz, gehiago eskatzeak aurkariari baino ez dio laguntzen.
review-truc-risks_game = { review-truc-chance } Hondarra oso karta onekin onartzen da gehienetan, eta orduan partida osoa duzu jokoan.
review-truc-scares_off = { review-truc-chance } Hondarrak aurkaria uxatu ohi du, eta hain karta onekin hobe da ordainaraztea.
review-truc-risks_points = { review-truc-chance } Gezurrak badu bere unea, baina hemen gutxiegi irabazten du { $stake } puntu arriskatzeko.
review-truc-bluff = Gezur ona. { review-truc-chance } Baina aurkariak ez ditu ikusten, eta agian amore emango du.
review-truc-strong_cards = { review-truc-chance } Gehiago eskatuta, aurkariak ordaindu edo amore eman behar du.
review-truc-must_take = Ezin duzu baza hau galdu; beraz, hasi karta altuarekin. { review-truc-cards }
review-truc-better_lead = Karten ordenak badu garrantzia. { review-truc-cards }
review-truc-wins_cheaply = { $good } nahikoa da baza irabazteko, eta { $poor } gordetzen duzu. { review-truc-cards }
review-truc-takes_trick = { $good } botata baza irabazten duzu; { $poor } botata, ez. { review-truc-cards }
review-truc-spoils = { $good } botata, baza berdintzen duzu. { review-truc-cards }
review-truc-loses_cheaply = Bi kartek galtzen dute baza hau; beraz, bota baxuena. { review-truc-cards }
review-truc-saves_card = Merezi du baza hau uztea eta { $poor } gordetzea. { review-truc-cards }
