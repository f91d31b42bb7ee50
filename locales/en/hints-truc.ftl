### Why a hint suggests its move. Each follows the move in a pop-up, so keep it under 120 characters.

hint-truc-poor_cards = These cards are poor, and new ones are likely to be better.
hint-truc-keep_cards = Your cards will do, and your rival seems unhappy with theirs.
hint-truc-refusing_loses_game = Refusing would lose you the game, so you have nothing to lose.
hint-truc-likely_ahead = Even if your rival means it, you probably have the better cards.
hint-truc-worth_the_risk = You may be behind, but at this score giving up costs more than trying.
hint-truc-suspect_bluff = This could be a bluff, and if you always give way you will be bluffed again.
hint-truc-more_to_come = A raise this early often brings another, and your cards would not stand a second one.
hint-truc-not_worth_the_risk = Your chances are too slim to put more points at stake.
hint-truc-not_worth_the_game = Your cards are not safe enough to stake the whole game on.
hint-truc-nothing_to_lose = Losing this hand loses you the game anyway, so play to win it all.
hint-truc-almost_sure = You can hardly lose this hand, and your rival may well accept.
hint-truc-best_chance = Refusing would cost your rival the game, and this hand is your best chance.
hint-truc-strong_hand = You are likely to win this hand, so make it worth more.
hint-truc-opponent_held_back = Your rival did not raise, so your middling cards may well be the best.
hint-truc-opponent_gives_way = Your rival raised, but has given way before. Your cards are not bad, so raise back.
hint-truc-bluff = Your cards are weak, but your rival looks weak too and may give up.
hint-truc-last_card = It is your last card, and asking for more would not pay.
hint-truc-lead_high = Your highest card has the best chance of taking this trick.
hint-truc-win_cheaply = This is your lowest card that takes the trick.
hint-truc-spoil = You cannot beat that card, but matching it spoils the trick.
hint-truc-cannot_win = You cannot take this trick, so give up your lowest card.
