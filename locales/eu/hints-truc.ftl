### Why a hint suggests its move. Each follows the move in a pop-up, so keep it under 120 characters.

hint-truc-poor_cards = Karta hauek txarrak dira, eta berriak hobeak izango dituzu ziurrenik.
hint-truc-keep_cards = Zure kartek balio dute, eta badirudi aurkaria ez dagoela pozik bereekin.
hint-truc-refusing_loses_game = Uko eginez gero partida galduko zenuke. Ez duzu ezer galtzeko.
hint-truc-likely_ahead = Aurkaria benetan ari bada ere, zure kartak hobeak dira ziurrenik.
hint-truc-worth_the_risk = Agian karta txarragoak dituzu, baina markagailu honekin amore ematea garestiagoa da saiatzea baino.
hint-truc-suspect_bluff = Gezurretan ari daiteke, eta beti amore ematen baduzu, berriro egingo dizu.
hint-truc-more_to_come = Apustua hain goiz igotzen duenak berriro igo ohi du, eta zure kartak ez dira horretarako bezain onak.
hint-truc-not_worth_the_risk = Aukera gutxiegi dituzu puntu gehiago arriskatzeko.
hint-truc-not_worth_the_game = Zure kartak ez dira partida osoa arriskatzeko bezain seguruak.
hint-truc-nothing_to_lose = Eskualdi hau galduz gero partida ere galduko duzu. Arriskatu dena.
hint-truc-almost_sure = Nekez galduko duzu eskualdi hau, eta baliteke aurkariak onartzea.
hint-truc-best_chance = Aurkariak partida galduko luke uko eginez gero, eta eskualdi hau da zure aukerarik onena.
hint-truc-strong_hand = Ziurrenik eskualdi hau irabaziko duzu: atera puntu gehiago.
hint-truc-opponent_held_back = Aurkariak ez du apustua igo. Baliteke zure karta ertainak onenak izatea.
hint-truc-opponent_gives_way = Aurkariak apustua igo du, baina lehenago ere amore eman du. Zure kartak ez dira txarrak: igo apustua zuk ere.
hint-truc-bluff = Zure kartak ahulak dira, baina aurkariak ere ahul dirudi, eta agian amore emango du.
hint-truc-last_card = Zure azken karta da, eta ez du merezi gehiago eskatzea.
hint-truc-lead_high = Zure kartarik altuenak du baza hau irabazteko aukerarik handiena.
hint-truc-win_cheaply = Baza irabazten duten zure kartetatik baxuena da hau.
hint-truc-spoil = Ezin duzu karta hori gainditu, baina baza berdin dezakezu.
hint-truc-cannot_win = Ezin duzu baza hau irabazi. Bota zure kartarik baxuena.
