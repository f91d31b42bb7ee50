### Why a hint suggests its move. Each follows the move in a pop-up, so keep it under 120 characters.

hint-kakajale-end_on_coins = Biko urrea baino ez zaizu geratzen: orain edo gero bota, azkena izango zara.
hint-kakajale-only_move = Ez duzu beste aukerarik.
hint-kakajale-go_out = Jokaldi honekin kartarik gabe geratuko zara.
hint-kakajale-coins_in_time = Ez utzi biko urrea azkenerako: harekin amaitzen baduzu, azkena izango zara.
hint-kakajale-run_out = Seguruenik inork ez du hau gaindituko, eta gero karta guztiak bota ahal izango dituzu.
hint-kakajale-block_rival = Aurkari bat amaitzear dago: itxi bidea!
hint-kakajale-lead_low = Zu hasten zarenez, aukera ona duzu karta baxuak botatzeko.
hint-kakajale-shed_low = Kartak gainetik kenduko dituzu, onenak gastatu gabe eta berdinak bereizi gabe.
hint-kakajale-take_lead = Karta altuak erabiltzeko unea da: inork gainditzen ez bazaitu, zu hasiko zara.
hint-kakajale-split_low = Karta hauek baxuak dira, eta erraz gaindituko dizkizute: bota bat orain.
hint-kakajale-keep_sets = Botatzeko, karta berdinak bereizi beharko zenituzke, eta elkarrekin gehiago balio dute.
hint-kakajale-save_high = Gorde karta altuak: gero beharko dituzu, besteak gainditzeko.
hint-kakajale-keep_lead = Seguruenik inork ez du hau gaindituko, eta zu hasiko zara berriro.
hint-kakajale-lead_middle = Hasi erdiko kartekin: baxuenak geroago bota ditzakezu.
hint-kakajale-skip_next = Plost! Mahaiko balio bera botaz gero, hurrengo jokalariak txanda galtzen du.
hint-kakajale-split_to_follow = Merezi du karta berdinak bereiztea, paso egin beharrean.
