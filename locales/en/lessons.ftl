# Data, not prose: the command's spelling.
command-learn = learn
command-learn-about = Learn to play
# On a newcomer's first screen, where it shares a row with two others, and on the help and the rules.
button-learn = 📘 Learn
learn-pick = 📘 Learn with one short game. I'll tell you what to do, step by step. Which game?
# In a group, above a button for each game.
learn-in-private = 📘 Learn to play in three minutes, in our private chat.
# The table's name. $game: Le Truc.
learn-table = 📘 Lesson: { $game }
# While the bots move.
learn-watch = Watch what happens.
# A pop-up: 200 characters.
learn-no-hints = The lesson itself tells you what to do.
# A pop-up: 200 characters.
learn-again = To take the lesson again: /learn
# In a lesson that was begun under an earlier version of the bot.
learn-changed = This lesson has changed. To start the new one: /learn
learn-left = You've left the lesson. You can start it again whenever you like.
button-learn-play = ▶️ Play a real game
# $game: Le Truc.
button-learn-game = 📘 Learn { $game }

## Kakajale's lesson. Plain text: an idea, and on a new line what to do. At most 140 characters.

learn-kakajale-goal =
    The first to run out of cards wins. Whoever has the three of coins (3🪙) starts with it.
    👉 Play the three.
learn-kakajale-follow =
    Each in turn plays an equal or a higher card. There's a six on the table.
    👉 Play the seven.
learn-kakajale-order =
    Aces and twos are the highest: 3 ‹ … ‹ 7 ‹ Jack ‹ Knight ‹ King ‹ 1 ‹ 2.
    👉 Beat the king: play the ace (1).
learn-kakajale-cleared =
    Everyone passed, so the table is cleared. You start again, with any card.
    👉 Play your lowest: the four.
learn-kakajale-plost =
    Playing an equal card is a “plost”: the next player misses a turn.
    👉 Play your six on the six.
learn-kakajale-pass =
    If you can't play, or don't want to, pass. You can play again later.
    👉 Tap Pass.
learn-kakajale-sets =
    Whoever starts may play several equal cards. The others must play just as many.
    👉 Play your two fives.
learn-kakajale-coins =
    The two of coins (2🪙), played alone, beats anything and clears the table.
    👉 Play the two of coins.
learn-kakajale-last =
    Just in time! Whoever ends on the two of coins comes last.
    👉 Play your two jacks, and win.
# Under the finished game: 260 characters.
learn-kakajale-end =
    You won: you're the President! The last is the Kakajale.
    From the second game on, the Kakajale pays the President a tax: their two best cards, for the President's two worst.

## Le Truc's lesson, in the same form

learn-truc-trick =
    You each play one card: that's a trick. The higher card takes it.
    👉 Play the ace (A).
learn-truc-order =
    The eight beat your ace! Here the seven is highest, then the eight, then the ace.
    👉 Beat the queen: play the seven.
learn-truc-hand =
    Two tricks win the hand, and a point. 12 points win the game.
    👉 Play the king (K).
learn-truc-accept =
    Your point! Now your rival wants to raise the stake to 2 points. Your cards are good.
    👉 Tap Accept.
learn-truc-spoil =
    Two equal cards spoil a trick: nobody takes it.
    👉 Play the queen (Q).
learn-truc-decide =
    When a trick is spoiled, the first one taken wins the hand.
    👉 Beat the ace: play the eight.
learn-truc-bluff =
    You can raise too. Your cards are bad, but your rival doesn't know. Bluff!
    👉 Tap Raise.
learn-truc-refuse =
    It worked! Now your rival raises. If you refuse, they win the hand, but only one point.
    👉 Tap Refuse.
learn-truc-redeal =
    Bad cards again. Whoever starts a hand may ask for new ones for both.
    👉 Tap Redeal.
learn-truc-remainder =
    Two sevens! You can bet the whole game on this hand.
    👉 Tap My remainder, then Confirm.
learn-truc-all-in =
    Your rival accepts. Your sevens are equal: suits don't matter.
    👉 Play the seven of hearts (7♥️).
learn-truc-last =
    Whoever takes a trick starts the next.
    👉 Play the other seven, and win.
# Under the finished game: 260 characters.
learn-truc-end =
    12 points: you won!
    One last thing: in a real game, Fold gives up a hand.
