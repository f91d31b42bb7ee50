### Words that any game draws in a picture. Room is tight: long text shrinks a little and is then cut short.

# Stands in for a name that the font cannot draw. $number: 3.
picture-seat = Player { $number }
picture-your-turn = Your turn

picture-no-rating = No rating yet
