### The picture menu.

pictures = Picture puzzle
pictures-load = Load a picture
pictures-load-note = One of the six plates, or a file of your own
pictures-view = View it
pictures-view-note = As large as the window allows
pictures-sort = Sort it
pictures-sort-note = Watch its rows fall into place
pictures-play-note = As squares on a board, or a jigsaw on a table
pictures-quit-note = Close the window
pictures-none = Load a picture first
pictures-in-order = Its rows are in order already
pictures-out-of-order = Its rows are out of order: sort it first
pictures-scramble = Scramble it
pictures-scrambled = Its rows are out of order. Sort it, or save a copy for a friend to sort.
pictures-export = Save it scrambled
pictures-exporting = Making the copy…
pictures-exported = The scrambled copy is saved as { $place }
# Ends the name of a scrambled copy.
pictures-suffix = scrambled
pictures-invitation =
    Press 1 to choose a picture,
    or drop a file on this window.
pictures-invitation-touch = Tap here to choose a picture.
pictures-caption = { $name }, { $width } × { $height } pixels

## Choosing a picture

gallery-whole = Plates arrive: whole
gallery-scrambled = Plates arrive: scrambled
gallery-note = A scrambled plate has its rows out of order, for you to sort.
files = Or a picture of your own
files-hint = Type or paste a path
files-type = Press T to type or paste a path
files-up = Up
files-home = Home
files-pictures = Pictures
files-none = There are no pictures or folders here.

## Cutting

cut = How many pieces
cut-board = { $board ->
         [classic] Classic
         [table] Table
        *[turned] Turned
    }
cut-board-note = { $board ->
         [classic] Square pieces, from a tray into a grid
         [table] Interlocking pieces, loose on a table
        *[turned] On the table, and each piece may need quarter turns
    }
cut-classic = The classic cut
cut-about = About { $count }
cut-grid = { count-pieces }, in { cut-shape }
cut-shape = { $rows } rows and { $columns } columns
cut-cropped = { cut-shape }, with { $percent ->
         [0] nothing
        *[other] { $percent }% of the picture
    } cropped
cut-too-small = The picture is too small for this
cut-other = Another number
cut-other-note = Any from 4 to { $most }
cut-type = Type any number from 4 to { $most }.
cut-pieces = pieces
cut-now = Cut { count-pieces }

## Sorting

sort = Sort by
sort-method = { $method ->
         [bubble] Bubble
         [insertion] Insertion
         [selection] Selection
         [merge] Merge
        *[quick] Quick
    }
sort-heading = { sort-method } sort
sort-note = { $method ->
         [bubble] Swap neighbours until none are out of order
         [insertion] Slide each row up among the sorted ones
         [selection] Find the next row and swap it into place
         [merge] Sort each half, then weave the two together
        *[quick] Split the rows around one, then sort each side
    }
sort-comparisons = comparisons
sort-moves = moves
sort-chart = Each bar is a row, as long as its true number.
sort-sorted = Every row is in its place.
sort-skip = Skip to the end
sort-done = Done
sort-stop = Stop
