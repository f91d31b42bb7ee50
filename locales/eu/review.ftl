### A review of one player's moves, which the bot sends them in private.
### Each comment has a verdict, the position, and then one reason.

button-review = 🎓 Errepasoa
# A button, two to a row. $number is the comment's (1 to 4), not the move's.
button-review-position = 🎞 Ikusi { $number }.a
review-title = Errepasoa
review-working = Zure jokaldiak aztertzen…
review-not-yours = Errepasoa partida hori jokatu dutenentzat da, amaitu ondoren.
review-busy = Partida gehiegi ditut aztertzeko. Saiatu minutu bat barru.
review-too-many = Errepaso asko eskatu dituzu jarraian. Saiatu minutu bat barru.
review-no-choices = Partida honetan ez duzu ezer erabaki behar izan. Ez dago zer aztertu.
review-nothing = ✅ Ez dut akats argirik ikusi zure jokaldietan.
# After the mistakes, when no move stood out as good. $count is a number of decisions (7).
review-no-praise = 👍 Gainerako erabakietan ({ $count }) ez dut akats argirik ikusi.
review-basis = Une hartan jakin zenezakeena hartzen dut kontuan, ez gero kartak nola etorri ziren.
# A comment's first line. $poor (“Pass”) and $good (“King”) are spelt as their buttons are.
review-mistake = Zure jokaldia: { $poor }. Hobea: { $good }
# A comment's first line. $good (“King”) and $poor (“Pass”) are spelt as their buttons are.
review-well-done = 👍 Ondo jokatua: { $good }, eta ez { $poor }
# Before a mistake's reason. $size is small, middling or big.
review-cost = { $size ->
    [small] Akats txikia.
    [big] Akats larria.
   *[middling] Akatsa.
}
# In place of a reason. $good is the better move, spelt as its button is (“Pass”).
review-played-out = Ez dago arau errazik, baina gehienetan honek ematen du emaitza hobea: { $good }.
live-review = Zure jokaldiak aztertzeko, sakatu «🎓 Errepasoa» txatean.

## Kakajale's reasons
## A play is named in lower case, and may be one card or several, so no verb should agree with it.
## Only a reason's first letter is made a capital.

# The start of four reasons. $good is the better play (“two kings”).
# $plost is 1 if it skips the only rival, and $coins is 1 if a rival has the two of coins.
review-kakajale-unanswered = { $plost ->
    [1] { $good } botata plost egiten duzu, eta aurkari bakarrak txanda galtzen du.
   *[0] { $coins ->
        [0] { $good } botata, inork ezin dizu erantzun.
       *[1] { $good } botata, biko urrearekin baino ezin dizute erantzun.
    }
}
# $poor is the worse play (“a five”).
review-kakajale-strands_coins = { $poor } botata, biko urrea baino ez zaizu geratzen. Harekin amaitzen duena azkena da.
# $good is the better play (“two kings”).
review-kakajale-goes_out = { $good } botata, kartarik gabe geratzen zara.
# $last is the play to end on (“a jack”).
review-kakajale-then_out = { review-kakajale-unanswered } Gero zu hasiko zara, eta { $last } botata amaituko duzu.
# $last is the play to end on (“a jack”).
review-kakajale-runs_out = { review-kakajale-unanswered } Gero, seguruenik, karta guztiak jarraian botako dituzu, { $last } azkenerako utzita.
# $sets is how many ranks are left in the hand (4).
review-kakajale-coins_on_lead = Biko urreak hasteko eskubidea ematen du, eta zuk baduzu jada. Gorde gerorako: beste { $sets } karta-multzo dituzu botatzeko.
# $sets is how many ranks are left in the hand (4).
review-kakajale-coins_too_soon = Biko urreak nahi duzunean garbitzen du mahaia, baina behin bakarrik. Gorde gerorako: beste { $sets } karta-multzo dituzu botatzeko.
# $cards is what the rival holds (1), $poor is the worse play (“a five”), and $good the better (“two kings”).
review-kakajale-blocks = Aurkari bati { $cards ->
    [one] karta bakarra geratzen zaio
   *[other] { $cards } karta baino ez zaizkio geratzen
}: { $poor } botata, amaitu egin dezake; { $good } botata, ez du erantzuteko adina kartarik.
# $good is the better play (“two kings”), and $poor is the worse play (“a five”).
review-kakajale-leaves_some = { $good } botata, denak batera kentzen dituzu gainetik; { $poor } botata, beste txanda bat beharko duzu gainerakoa botatzeko.
# $set is all of that rank in the hand (“three sixes”), and $poor is the worse play (“a five”).
review-kakajale-breaks_set = { $set } dituzu, eta { $poor } botata bereizi egiten dituzu. Elkarrekin botata, zailagoa da zuri erantzutea.
# $poor is the worse play (“a five”).
review-kakajale-spends_high = { $poor } baino karta altuago gutxi geratzen dira. Gorde karta altuak, gero besteak gainditzeko.
review-kakajale-keeps_lead = { review-kakajale-unanswered } Kartak gainetik kendu eta berriro hasiko zara.
# $lowest is the hand's lowest cards (“two fours”).
review-kakajale-wins_lead = { review-kakajale-unanswered } Gero zu hasiko zara, eta aukera izango duzu { $lowest } botatzeko.
# $good is the better play (“two kings”).
review-kakajale-plost = { $good } botata plost egiten duzu: hurrengoak txanda galtzen du.
# $good is the better play (“two kings”), and $poor is the worse play (“a five”).
review-kakajale-low_first = Zailagoa da karta baxuak gainetik kentzea. Bota lehenik { $good }, eta gorde { $poor } gerorako.
# $cards is what the rival holds (2), and $good is the better play (“two kings”).
review-kakajale-no_time = Aurkari bati { $cards ->
    [one] karta bakarra geratzen zaio
   *[other] { $cards } karta baino ez zaizkio geratzen
}. Ez dago itxaroteko astirik: bota { $good }.
# $good is the better play (“two kings”).
review-kakajale-sheds = { $good } gordeta, nekez gaindituko dituzu besteak. Bota orain.
# $good is the better play (“two kings”), and $lowest is the hand's lowest cards (“two fours”).
review-kakajale-fights = { $good } botata, baliteke inork ez erantzutea. Orduan zu hasiko zara, eta aukera izango duzu { $lowest } botatzeko.
# $good is the better play (“two kings”).
review-kakajale-keeps_some = Karta onak dira. Bota { $good } bakarrik, eta gorde gainerakoa besteak berriro gainditzeko.
# $good is the better play (“two kings”), and $guard is a high play still in the hand (“two aces”).
review-kakajale-comes_back = { $good } botata hasten bazara, gero { $guard } botata gaindi ditzakezu besteak.
# $good is the better play (“two kings”).
review-kakajale-more_cards = { $good } botata, karta gehiago kentzen dituzu gainetik.
# $poor is the worse play (“a five”), and $next is the best that would be left (“a knight”).
review-kakajale-keeps_best = Gorde zure kartarik onenak: { $poor } botata, ez zaizu { $next } baino altuagorik geratzen.
# $good is the better play (“two kings”), and $poor is the worse play (“a five”).
review-kakajale-harder_to_follow = Zailagoa da zuri erantzutea { $good } botata, { $poor } botata baino.
# $good is the better card (“a king”) and $poor the worse (“a five”). $fewer (2) and $more (9) are numbers of cards.
review-kakajale-last_card = Aurkari bati karta bakarra geratzen zaio. Amaitzeko balio dioten kartak: { $good } botata, { $fewer }; { $poor } botata, { $more }.

## Le Truc's reasons
## A card is named in lower case. No reason has more than one percentage.

button-play-on = Jokatzen jarraitu
# The start of several reasons. $chance is a percentage (72).
review-truc-chance = Karta horiekin irabazteko aukera: % { $chance }.
review-truc-gives_up_game = Hemen amore emanez gero, partida galtzen duzu. Jarraituta ez duzu ezer galtzeko.
review-truc-worth_accepting = { review-truc-chance } Markagailu honekin, merezi du onartzea.
review-truc-too_weak = { review-truc-chance } Markagailu honekin, ez du merezi onartzea.
review-truc-rival_is_strong = Horrela jokatzen duenak karta onak izaten ditu. Markagailu honekin, ez du merezi onartzea.
review-truc-folds = Erretiratuz gero, eskualdia oparitzen duzu. Aurkariak gero apustua igotzen badu, uko egin diezaiokezu.
review-truc-poor_cards = { review-truc-chance } Berriak hobeak izango lirateke ziurrenik.
review-truc-good_cards = { review-truc-chance } Berriak txarragoak izango lirateke ziurrenik.
review-truc-last_chance = Eskualdi hau galduz gero, partida ere galduko duzu. Gehiago eskatuta ez duzu ezer arriskatzen.
review-truc-stake_is_enough = Eskualdi hau nahikoa duzu partida irabazteko. Gehiago eskatzeak aurkariari baino ez dio laguntzen.
review-truc-risks_game = «Nire hondarra» oso karta onekin onartzen da gehienetan. Orduan partida osoa duzu jokoan.
review-truc-scares_off = «Nire hondarra» esateak aurkaria uxatu ohi du. Hain karta onekin, hobe da puntuak pixkanaka ateratzea.
# $stake is the points asked for (4).
review-truc-risks_points = Hemen ez du merezi gezurretan { $stake } puntu arriskatzea.
review-truc-bluff = Une ona da gezurretan aritzeko. Aurkariak ez ditu zure kartak ikusten, eta agian amore emango du.
review-truc-strong_cards = { review-truc-chance } Gehiago eskatuta, aurkariak gehiago arriskatu edo amore eman behar du.
review-truc-must_take = Ezin duzu baza hau galdu. Hasi karta altuarekin.
# $good is the better card (“a king”).
review-truc-better_lead = Karten ordenak badu garrantzia. Gehiagotan irabaziko duzu lehenik { $good } botata.
# $good is the better card (“a king”), and $poor is the worse card (“a nine”).
review-truc-wins_cheaply = { $good } nahikoa da baza irabazteko. Gorde { $poor } gerorako.
# $good is the better card (“a king”), and $poor is the worse card (“a nine”).
review-truc-takes_trick = { $good } botata baza irabazten duzu; { $poor } botata, ez.
# $good is the better card (“a king”).
review-truc-spoils = { $good } botata baza berdintzen duzu, eta hori komeni zaizu.
review-truc-loses_cheaply = Bi kartek galtzen dute baza hau. Bota baxuena.
# $poor is the worse card (“a nine”).
review-truc-saves_card = Merezi du baza hau uztea eta { $poor } gordetzea.
