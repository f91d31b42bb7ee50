## Inviting

# Data, not prose: the command's spelling.
command-invite = gonbidatu
command-invite-about = Jokatu edonorekin, esteka bidez
private-invite = Gonbidapenak txat pribatuan egiten dira.
invite-pick = Zertan jokatuko dugu? Esteka bat emango dizut, nahi duzun lekuan partekatzeko. Bakoitzak nirekin duen txatetik jokatuko du.
invite-link = 🔗 Bi eguneko epean esteka hau irekitzen duena mahaian eseriko da:
invite-withdrawn = Esteka baliogabetuta dago, eta beste inor ezin da eseri.
invite-start = Partida hastean, botek beteko dituzte leku libreak.
invite-full = Mahaia beteta dago. Sakatu «Hasi» kartak banatzeko.
# In a guest's lobby. $host: “Ane”.
invite-wait = Mahaiburua: { $host }. Kartak banatzean abisatuko dizut.
# A player sends this to a friend, with the link. $game: “Le Truc”.
invite-pitch = Zatoz nirekin jokatzera: { $game }!
# The same for a friendly table. $game: “Le Truc”.
invite-pitch-friendly = Zatoz nirekin jokatzera: { $game }! Lagunarteko partida da: erlojurik eta punturik gabe.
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
invitation-rated-now = Mahai hori ez da jada lagunartekoa: puntuetarako jokatzen da, erlojuarekin. Hala ere eseri nahi duzu?
host-only = Mahaiburuak bakarrik egin dezake hori.
# A pop-up (200 characters). $count: 5.
too-many-invitations = Gehienez { $count } gonbidapen izan ditzakezu zabalik. Hasi edo utzi bat lehenik: /nire_partidak
# A pop-up (200 characters) or a reply. $count: 20.
too-many-private-tables = Gehienez { $count } mahai pribatutan egon zaitezke. Amaitu edo utzi bat lehenik: /nire_partidak

## A player's tables

# Data, not prose: the command's spelling.
command-games = nire_partidak
command-games-about = Nire mahai guztiak
private-games = Zure mahaien zerrenda txat pribatuan dago.
no-tables = Ez zaude inongo mahaitan. Jokatu boten aurka, edo gonbidatu norbait: /gonbidatu
my-tables = Zure mahaiak
# Above a button for each table. $count: 2, those at which the reader is awaited.
my-tables-waiting =
    { $count ->
        [0] Bat ere ez dago zure zain. Sakatu bat irekitzeko.
        [one] Bat dago zure zain. Sakatu bat irekitzeko.
       *[other] { $count } daude zure zain. Sakatu bat irekitzeko.
    }
# Under a list that was cut short. $count: 3, the tables left out.
my-tables-more = Zerrendatik kanpo: { $count }.
my-tables-your-turn = ▶️ Zure txanda
my-tables-playing = ⏳
my-tables-paused = ⏸ Etenda
my-tables-lobby = 🪑 Hasi gabe
my-tables-parked = ⚠️
my-tables-over = 🏁
typed-no-game = Ez dakit zein partidatarako den jokaldi hori. Aukeratu bat: /nire_partidak
