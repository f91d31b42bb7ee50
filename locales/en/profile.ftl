### Plain text, of at most 512 and 120 characters. After a change, tests/chat/test_profile.py says what to add to
### the list by which a running bot tells its own earlier texts from the host's.

profile-description =
    I deal two card games:

    👑 Kakajale, a Basque cousin of the game President. Be the first to run out of cards!
    🎭 Le Truc. Two players, three cards each and plenty of bluff.

    Play here against the bots, or add me to your friends' group. I speak Basque, Spanish and English.
profile-short-description = Two card games, Kakajale and Le Truc. Play with friends in a group, or against the bots.
