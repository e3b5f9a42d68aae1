### Names, counts and dates that many screens share.

## Counts

count-pieces = { $count ->
         [one] { $count } piece
        *[other] { $count } pieces
    }
count-moves = { $count ->
         [one] { $count } move
        *[other] { $count } moves
    }
count-hints = { $count ->
         [one] { $count } hint
        *[other] { $count } hints
    }
count-mistakes = { $count ->
         [one] { $count } mistake
        *[other] { $count } mistakes
    }

## Halls, plates and games

name-hall = { $level ->
         [1] The Porch
         [2] The Court
         [3] The Gallery
         [4] The Crypt
        *[5] The Sanctum
    }
name-art = { $art ->
         [lion] Lion
         [owl] Owl
         [fish] Fish
         [scarab] Scarab
         [ship] Ship
        *[sun] Sun
    }
# $art is a name-art in lower case.
name-plate = The { $art } plate
name-own-picture = Your picture
name-adventure = Adventure
name-own-hall = Hall of { $rows } × { $columns }, { $dark }% dark
# $art is a name-art in lower case, and the first letter is then made a capital.
name-art-game = { $board ->
         [classic] { $art } puzzle
         [table] { $art } jigsaw
        *[turned] { $art } turned jigsaw
    }, { count-pieces }
name-own-game = { $board ->
         [classic] Your puzzle
         [table] Your jigsaw
        *[turned] Your turned jigsaw
    }, { count-pieces }

## How a game went

result-plain = { count-moves } in { $time }.
result-penalised = { count-moves } in { $time }, or { $total } with { $penalties }.
result-both = { $hints } and { $mistakes }
result-place = { $place ->
         [1] Your best yet!
        *[other] Number { $place } among your best.
    }

## Dates

date-today = Today at { $time }
date-yesterday = Yesterday at { $time }
date-earlier = { $date } at { $time }
date-day = { $day } { $month ->
         [1] January
         [2] February
         [3] March
         [4] April
         [5] May
         [6] June
         [7] July
         [8] August
         [9] September
         [10] October
         [11] November
        *[12] December
    } { $year }

## Key caps

key-enter = Enter
key-space = Space
key-backspace = Backspace
key-delete = Del
key-end = End
key-page-up = PgUp
key-page-down = PgDn

## For screen readers

progress = Progress
