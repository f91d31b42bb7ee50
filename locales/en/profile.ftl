# Plain text, of at most 512 and 120 characters. The bot takes any other text on its profile for the host's.
profile-description =
    I deal two card games:

    👑 Kakajale, the Basque President. Be the first to run out of cards!
    🃏 Le Truc. Two players, three cards each and plenty of bluff.

    Play here against the bots, or add me to your friends' group. I speak Basque, Spanish and English.
profile-short-description = Two card games, Kakajale and Le Truc. Play with friends in a group, or against the bots.
