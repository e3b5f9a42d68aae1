### Errors. Each is a clause, with no capital and no full stop.

## Moves that the rules refuse

refusal-wrong-room = that cannot be done in this room
refusal-room-finished = this room is finished
refusal-room-unfinished = this room is not finished
refusal-game-over = the game is over
refusal-wall = a wall is in the way
refusal-outside = that is outside the board
refusal-cell-full = that cell is full
refusal-cell-empty = that cell is empty
refusal-no-piece = the tray has no piece there
refusal-no-plate = a plate has at least 2 rows and 2 columns
refusal-no-change = that would change nothing
refusal-too-many-moves = a game holds at most { $limit } moves
refusal-unknown-piece = this jigsaw has no such piece
refusal-off-table = that is off the table
refusal-no-turning = the pieces of this jigsaw do not turn
refusal-no-tray = the table has no such tray
refusal-not-loose = only loose pieces go in a tray

## Saves and scores

error-newer-text = the text was written by a newer release (format version { $version })
error-malformed = line { $line } cannot be understood
error-truncated = the text is cut short
error-illegal-move = the move on line { $line } is illegal: { $reason }
error-illegal-undo = the save undoes a move that cannot be undone
error-needs-picture = this game needs the picture that it was played with
error-wrong-picture = the save's picture has changed
error-game-id = "{ $text }" is not a game ID such as A-7K3M9Q, T2-7K3M9Q or OWL-6x8-7K3M9Q

## Pictures. $detail is the decoder's own remark, in English.

error-unknown-format = this is not a PNG, JPEG, BMP, GIF or WebP picture
error-damaged = the picture is damaged or unreadable: { $detail }
error-not-scrambled = the picture has no row numbers: it was never scrambled, or an editor has dropped them
error-newer-scramble = the picture was scrambled by a newer release (format version { $version })
error-row-numbers = the scrambled picture is damaged: { $reason }
error-row-number = the row number { $number } is repeated or out of range
error-row-count = there are { $numbers } row numbers for { $rows } rows
error-encoding = the picture cannot be written as PNG: { $detail }
error-unsupported = this kind of picture is unsupported ({ $detail }); save it as a PNG or an ordinary JPEG
error-memory = there is not enough memory for the picture
error-no-pixels = the picture has no pixels
error-too-large = the picture is too large: { $width } × { $height } pixels, where the limits are { $side } a side and { $megapixels } megapixels
error-unprocessed = the picture could not be processed
error-count = a puzzle has from 4 to { $most } pieces, not { $count }
error-board-size = a board has 2 to { $side } rows and columns and at most { $most } pieces, not { $rows } × { $columns }
error-too-small = a picture of { $width } × { $height } pixels is too small for { $pieces } pieces, which need { $side } pixels a side each

## Files

error-not-found = there is no such file or folder
error-denied = permission is denied
error-disk-full = the disk is full
error-read-only = the disk is read-only
error-not-a-file = this is not a file
error-not-a-folder = this is not a folder
error-file-size = the file is larger than the limit of { $mebibytes } MiB

store-gone = another window has finished or deleted it
store-played-on = another window has just played on in it
store-contested = another window keeps changing it
store-blocked = too many unreadable files are in the way
store-name-taken = the name is taken
store-no-picture = the save's picture is missing
