### The rooms of a game, but for the table.

## Every room

room-undo = Undo
room-redo = Redo
room-hint = Hint (15{"\u00A0"}s)
room-hint-again = Show the hint
room-help = Help
room-pause = Pause
room-leave = Leave
room-menu = Menu
room-close-menu = Close the menu
room-zoom-in = Zoom in
room-zoom-out = Zoom out
room-peek = Peek
room-picture = The whole picture
room-play-again = Play again
room-whole-again = Whole again
room-id = ID { $id }
room-level = Level { $level } of { $last } · ID { $id }
room-copy-id = Copy the ID
room-click-to-copy = Click to copy
room-id-copied = The game ID is copied.
room-unranked = Not ranked
room-unranked-repeat = Only your first attempt at a game is ranked.
room-unranked-blank = Too many pieces are the same for it to be ranked.
room-unrecorded = This win could not be stored.
room-saved-apart = Another window has changed this save, so your game has a new one.
room-streak = { $count ->
         [one] Your streak is { $count } day.
        *[other] Your streak is { $count } days.
    }

## The names under figures

figure-time = time
figure-penalty = +{ $time } penalty
figure-moves = { $count ->
         [one] move
        *[other] moves
    }
figure-mistakes = { $count ->
         [one] mistake
        *[other] mistakes
    }
figure-hints = { $count ->
         [one] hint
        *[other] hints
    }

## While the clock is stopped

curtain-diary = The diary
curtain-go-in = Go in
curtain-paused = Paused
curtain-go-on = Go on
curtain-stopped = The clock has stopped. The room is hidden until it runs again.
curtain-idle = You were away for a minute, so the clock has stopped. The room is hidden until it runs again.

## The temple

temple-own-hall = Your own hall
temple-diary = Father's diary, page 519
temple-translated = Translated from a Canaanite engraving
temple-task = A plate lies under one of these tiles, and the proverb says which. Stand on it, and chisel.
temple-advice = The arrows step too. Click a tile to walk there, or right-click to mark it.
temple-advice-touch = Tap a tile to walk there, or hold it to mark it. Pinch to zoom.
temple-advice-pencil = The keys move the pencil. A tile takes a cross, then a ring, then nothing.
temple-advice-pencil-touch = Tap a tile to give it a cross, then a ring, then nothing. The arrows move the pencil.
temple-chisel = Chisel
temple-mark = Mark it
temple-pencil = Pencil
temple-step = { $way ->
         [North] Up
         [NorthEast] Up right
         [East] Right
         [SouthEast] Down right
         [South] Down
         [SouthWest] Down left
         [West] Left
        *[NorthWest] Up left
    }
temple-here = To chisel here, press Space or click the right button.
temple-here-touch = To chisel here, tap Chisel.
temple-no-way = There is no safe way to that tile.
temple-steps = { $count ->
         [one] { $count } step
        *[other] { $count } steps
    }
# $here and $plate are temple-steps.
temple-hint =
    The proverb means the tile that is farthest from every dark one. A diagonal is one step, and walls are harmless. This tile is { $here } from the nearest dark one, and the plate's is { $plate } from any.
temple-fell = You fell
temple-dark-broke = The dark tile broke under you.
temple-wrong-tile = That tile was only { temple-steps } from danger.
temple-plate-lay = { $cause } The plate lay under the gold one, { temple-steps } from any dark tile.
temple-new-floor = Try a new floor
temple-lion = The Lion of Judah
temple-found = The chisel rings, and the tile lifts. As you raise the plate it falls to pieces in your hands.
temple-mend = Piece it together
temple-floor = Floor
temple-tile = Row { $row }, column { $column }: { $ground ->
         [dark] dark
        *[firm] firm
    }{ $mark ->
         [cross] , crossed
         [ring] , ringed
        *[none] {""}
    }
temple-around = { $tile }. { $count ->
         [0] No neighbour is dark.
        *[other] Dark neighbours: { $ways }.
    }

## The classic board

board-next = Next piece
board-previous = Previous
board-insert = Insert
board-take-out = Take out
board-restart = Restart
board-whole-tray = Whole tray
board-in-place = in place
board-in-tray = in the tray
board-left = { $count ->
        *[other] left
    }
board-advice = Arrows move the cursor, or drag a piece.
board-advice-touch = Drag a piece to its place, or tap a cell for the one in red. Swipe the tray for more.
board-all-in-place = Every piece is in its place.
board-restarted = Started again. Undo brings it all back.
board-hint-insert = The piece framed in orange belongs in the orange cell.
board-hint-delete = The piece framed in orange belongs elsewhere.
board-tray-empty = The tray is empty, but the pieces marked with a cross belong elsewhere.
board-solved = The last piece settles, and the cracks close. There is writing on the back.
board-read-legend = Read the legend
board-tray-title = The tray
board-choose = Choose a piece to make it the head.
board-larger = Larger
board-smaller = Smaller
board-take = Take this piece
board-back = Back to the board
board-board = Board
board-tray = Tray
board-all-pieces = All the pieces
board-slot = Piece { $number } of the tray
board-chosen = Piece { $number } of { $all }
board-cursor = Cursor. { $cell }
board-cell = Row { $row }, column { $column }: { $state ->
         [right] the right piece
         [wrong] a wrong piece
        *[empty] empty
    }

## A grid's attributes

attribute-pieces = pieces
attribute-border = border
attribute-inside = inside
attribute-rows = rows
attribute-columns = columns
attribute-ratio = aspect ratio
attribute-format = format
glossary-pieces = rows × columns
glossary-border = the gold pieces, which touch an edge
glossary-inside = the rest: (rows - 2) × (columns - 2)
glossary-ratio = columns ÷ rows, or columns:rows
glossary-format = portrait is tall, landscape is wide
fact-decimal-mark = {"."}
fact-ratio = an aspect ratio of { $ratio }
fact-format = a { fact-shape } format
fact-shape = { $format ->
         [portrait] portrait
         [landscape] landscape
        *[square] square
    }
fact-border = { $count ->
         [one] { $count } border piece
        *[other] { $count } border pieces
    }
fact-inside = { $count ->
         [one] { $count } inside piece
        *[other] { $count } inside pieces
    }
fact-rows = { $count } rows
fact-columns = { $count } columns

## The door

door-title = The door
door-back = On the back of the plate
door-ratio = Aspect ratio { $ratio }
door-format = { $format ->
         [portrait] Portrait
         [landscape] Landscape
        *[square] Square
    } format
door-task = How many rows and columns has the next plate? Only one answer fits the legend.
door-try = Try the door
door-refusal = The door does not move. A plate of { $rows } × { $columns } has { $has }, but the legend says { $says }.
door-hint = Under the dust is one more line: the plate has { $fact }.
door-opens = The door opens
door-sinks = { $rows } rows of { $columns }. The slab shudders, and sinks into the floor.
door-go-through = Go through

## Dials

dial-reading = { $name }: { $value ->
         [0] blank
        *[other] { $value }
    }
dial-active = Typing. { $reading }
dial-fewer = Fewer { $name }
dial-more = More { $name }
dial-rub-out = Rub out a digit
dial-next = Next number
