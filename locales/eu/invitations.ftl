## Inviting

command-invite = gonbidatu
command-invite-about = Jokatu edonorekin, esteka bidez
private-invite = Gonbidapenak txat pribatuan egiten dira.
invite-pick = Zertan jokatuko dugu? Esteka bat emango dizut, nahi duzun lekuan partekatzeko. Bakoitzak nirekin duen txatetik jokatuko du.
invite-link = 🔗 Esteka hau irekitzen duena mahaian eseriko da. Partida hasi arte balio du, bi egunez gehienez:
invite-withdrawn = Esteka baliogabetuta dago, eta beste inor ezin da eseri.
invite-start = Norbait esertzen denean abisatuko dizut. «Hasi» sakatzean, botek beteko dituzte leku libreak.
invite-full = Mahaia beteta dago. Sakatu «Hasi» kartak banatzeko.
invite-wait = Mahaiburua: { $host }. Kartak banatzean abisatuko dizut.
invite-pitch = Zatoz nirekin jokatzera: { $game }!
invite-clock = Zenbat denbora txanda bakoitzeko? Orduak aukeratuz gero, lasai jokatzen da: zure txanda denean idatziko dizut.
button-share = 📨 Partekatu
button-withdraw = 🚫 Kendu esteka
button-new-link = 🔗 Esteka berria
button-unqueue = ↩️ Ez egin paso

## Why not

invitation-unknown = Gonbidapen hau baliogabetu egin dute, edo esteka ez dago osorik. Eskatu beste bat, edo egin zeurea: /gonbidatu
invitation-expired = Gonbidapen hau iraungi egin da. Eskatu beste bat, edo egin zeurea: /gonbidatu
invitation-closed = Mahai hori itxita dago. Zeurea zabaltzeko: /gonbidatu
invitation-started = Partida hori hasita dago. Zeure mahaia zabaltzeko: /gonbidatu
invitation-full = Mahai hori beteta dago. Zeurea zabaltzeko: /gonbidatu
host-only = Mahaiburuak bakarrik egin dezake hori.
too-many-invitations = { $count } gonbidapen dituzu zabalik, eta ezin duzu gehiago egin. Hasi edo utzi bat lehenik: /nire_partidak
too-many-private-tables = { $count } mahai pribatutan zaude, eta ezin zara gehiagotan egon. Amaitu edo utzi bat lehenik: /nire_partidak

## A player's tables

command-games = nire_partidak
command-games-about = Nire mahai guztiak
private-games = Zure mahaien zerrenda txat pribatuan dago.
no-tables = Ez zaude inongo mahaitan. Jokatu boten aurka, edo gonbidatu norbait: /gonbidatu
my-tables = Zure mahaiak
my-tables-waiting =
    { $count ->
        [0] Bat ere ez dago zure zain. Sakatu bat irekitzeko.
        [one] Bat dago zure zain. Sakatu bat irekitzeko.
       *[other] { $count } daude zure zain. Sakatu bat irekitzeko.
    }
my-tables-more = Zerrendatik kanpo: { $count }.
my-tables-your-turn = ▶️ Zure txanda
my-tables-playing = ⏳
my-tables-paused = ⏸ Etenda
my-tables-lobby = 🪑 Hasi gabe
my-tables-parked = ⚠️
my-tables-over = 🏁
typed-no-game = Idatzitako jokaldia pantailan dagoen partidarentzat da, eta hor ez dago bat ere martxan. Bat irekitzeko: /nire_partidak
