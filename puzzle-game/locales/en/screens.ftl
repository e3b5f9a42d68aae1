### The title, the shelf, the scores, the settings and the dialogs.
### Headings are chiselled, and may hold only letters, digits and spaces.

back = Back
close = Close
quit = Quit
play = Play
continue = Continue
continue-game = Continue: { $game }
opening = Dusting it off…

## The title

title = { title-above } { title-below }
title-above = Temple of
title-below = the Lion
title-motto = Five halls, five broken plates, and one last door.
title-adventure-note = Find each plate, mend it, and read its legend
title-temple = Temple
title-temple-note = One treacherous floor, in the hall that you choose
title-pictures-note = A plate or your own picture, as squares or a jigsaw
title-id-note = Play the very same game as a friend
title-scores-note = Your five quickest of each kind
title-help-keys = The rules and the keys
title-help-touch = The rules and the gestures
title-quit-note = Games are saved as you play
title-daily = { $days ->
         [0] Daily games
        *[other] Daily: streak of { $days }
    }
title-shelf = { $count ->
         [0] Saved games
        *[other] Saved games: { $count }
    }

## Choosing a game

adventure-latest = Your latest adventure, { $id }
adventure-another = Begin another
adventure-another-note = The first stays among your saved games
halls = Choose a hall
halls-note = { $level ->
         [1] Small enough to take in at a glance
         [2] Wider, with more to weigh up
         [3] Danger keeps its distance
         [4] Many places look safe
        *[5] Vast, and only one tile will do
    }
own-hall = A hall of your own
own-hall-note = You choose its size and its danger
own-hall-keys = Type a number or use Up and Down. Tab goes to the next.
own-hall-rows = rows
own-hall-columns = columns
own-hall-dark = % dark
own-hall-range = { $least } to { $most }
own-hall-limits = A hall has { $rows } rows, { $columns } columns, and { $dark } dark tiles in 100.
own-hall-enter = Go in
daily = Daily games
daily-date = { $weekday ->
         [1] Monday
         [2] Tuesday
         [3] Wednesday
         [4] Thursday
         [5] Friday
         [6] Saturday
        *[7] Sunday
    } { $date }. Everyone plays the same two.
daily-weekday = { $weekday ->
         [1] Mon
         [2] Tue
         [3] Wed
         [4] Thu
         [5] Fri
         [6] Sat
        *[7] Sun
    }
daily-no-streak = Win either one to start a streak.
daily-streak-safe = Your streak is { $days ->
         [one] { $days } day
        *[other] { $days } days
    }. Come back tomorrow.
daily-streak-open = Your streak is { $days ->
         [one] { $days } day
        *[other] { $days } days
    }. Win either one to keep it.
daily-temple = Today's temple
daily-jigsaw = Today's jigsaw
daily-won = { $name }: won
daily-begun = { $name }: continue
id = Enter a game ID
id-about = Every game shows its ID as you play. Only your first attempt at a game is ranked.
id-picture = Which picture
id-picture-text = { $error } Load it in the picture menu, then enter the ID again.
alike = Pieces look alike
alike-deceptive = { $alike } of these { $count } square pieces can hardly be told apart, yet each has its own place. The board may look finished when it is not.
alike-blank = So many pieces are exactly the same that the classic board will not rank your score.
alike-table = Play it on the table
alike-table-note = There each piece has a shape of its own to go by
alike-classic = Keep the classic board
alike-classic-note = Crosses mark what is misplaced once the tray is empty

## Notices

unusable = A file cannot be used
unusable-text = Nothing there has been changed or will be overwritten. You can play on.
unopened = It will not open
unsaved = Not saved
unsaved-text = You can play on, but this may be lost when the window closes.
unrecorded = Score not stored
unrecorded-text = The won game stays among your saved games if it can. Open it there to try again.
leave-warning = If you leave now, all that you have played since the last save is lost.
leave-yes = Yes, leave
leave-no = Stay

## The shelf

shelf = Saved games
shelf-empty =
    The shelf is empty.
    Each game that you leave unfinished waits here.
shelf-unreadable = An unreadable save
shelf-level = Level { $level } of { $last }, { $room ->
         [0] the hall
         [1] the plate
        *[2] the door
    }
shelf-placed = { $done } of { $all } in place
shelf-joined = { $done } of { $all } joins
shelf-walked = { count-moves }, { $falls ->
         [one] { $falls } fall
        *[other] { $falls } falls
    }
shelf-ranked = Ranked
shelf-daily = Daily · { $rank }
shelf-delete = Delete
delete = Delete this game
delete-warning = It cannot be brought back.
delete-yes = Yes, delete it
delete-no = Keep it
delete-failed = Not deleted

## The scores

scores = Best scores
scores-rule = A score is the time, plus 15 seconds a hint and a minute a mistake. Only first attempts are ranked.
scores-practise = Choose a score to practise its game.
scores-none =
    Nothing is carved here yet.
    Win any game to be the first.
scores-temple = Temple: { $hall }
scores-cut = { $board ->
         [classic] Puzzle of { count-pieces }
         [table] Jigsaw of { count-pieces }
        *[turned] Jigsaw of { count-pieces }, with quarter turns
    }
scores-place = Place
scores-score = Score
scores-time = Time
scores-moves = Moves
scores-hints = Hints
scores-mistakes = Mistakes
scores-id = Game ID: click to practise it

## The settings

settings = Settings
settings-language = Language
settings-system = System
settings-english = English
settings-spanish = Español
settings-text = Text size
settings-size = { $size ->
         [normal] Normal
         [large] Large
        *[largest] Largest
    }
settings-screen = Screen
settings-window = Window
settings-full = Full screen
settings-motion = Motion
settings-moving = Animated
settings-reduced = Reduced
settings-sound = Sound
settings-audible = On
settings-muted = Muted
settings-unsaved = These hold only until the window closes. { $failure }.
