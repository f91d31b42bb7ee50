rules-index = 📖 Which game's rules?
rules-kakajale-1 =
    <b>The aim</b>
    Run out of cards before the others. Every card is dealt.

    <b>The cards</b>
    { $packs ->
        [0] One pack of { $deck } (two, for seven players or more).
        [1] One pack of { $deck }.
       *[other] { $packs } packs of { $deck }.
    } From low to high:
    { $order }

    Whoever holds the three of coins (3🪙) opens with it, alone or with more threes.
rules-kakajale-2 =
    <b>Playing</b>
    The leader plays one or more cards of one rank. The others, in turn, play as many, equal or higher, or pass.

    <i>For example: on 5×2 you may play 5×2, 7×2 or King×2, but not 4×2 or a single 7.</i>

    { $reentry ->
        [no] Whoever passes sits out until the table is cleared.
       *[yes] After passing, you may still play when your turn comes round.
    } When nobody else plays, the table is cleared and the last to play leads.
rules-kakajale-3 =
    <b>Plost!</b>
    Match the rank on the table and the next player is skipped.
    <i>For example: a 6 on a 6.</i>

    <b>The two of coins (2🪙)</b>
    It is played alone, on anything. It clears the table and you lead. But if it's your last card, you come last!

    When someone runs out of cards the table is cleared too, and the next player leads.
rules-kakajale-4 =
    <b>Titles</b>
    👑 President: first
    🎩 Vice-President: second
    👤 Citizen: those in between
    🧻 Kaka: last but one
    💩 Kakajale: last
    Three players are President, Citizen and Kakajale.

    <b>The tax</b>
    In the next deal, the Kakajale's two best cards go to the President, whose two worst come back. Kaka and Vice-President swap one.
    <i>For example: you give the 2🪙 and a 1, and get a 3 and a 4.</i>
rules-truc-1 =
    <b>The aim</b>
    Reach 12 points first. In each hand you both get three cards.

    { truc-order }
    Suits don't matter.

    <b>Tricks</b>
    The non-dealer leads. The higher card takes the trick and leads the next. Two tricks win the hand.
    <i>For example: 8♣️ beats A♥️.</i>
rules-truc-2 =
    <b>Spoiled tricks</b>
    Equal cards spoil the trick: nobody takes it. Then the first trick that is taken decides the hand. If all three are spoiled, nobody scores.
    <i>For example: take the first and spoil the second, and the hand is yours.</i>

    <b>Redeal</b>
    The non-dealer may ask for new cards, once, before anything else. If the dealer accepts, both get them.

    <b>Fold</b>
    You may give up a hand at any time; your rival scores the stake.
rules-truc-3 =
    <b>Raising</b>
    Before each of your cards you may ask to raise the stake: { $ladder }. If your rival refuses, you score the old stake. { $alternate ->
        [yes] You can't raise twice in a row.
       *[no] You may raise with every card.
    }
    <i>For example: you hold 9, 10 and J, you raise, and they refuse: a point for you.</i>

    <b>My remainder!</b>
    All in: if it's accepted, whoever wins the hand wins the game. { $refusal ->
        [game] Refusing it loses the game.
       *[stake] Refusing it costs just the stake.
    }
