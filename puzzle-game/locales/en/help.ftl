### How to play.

help = How to play
help-tab = { $topic ->
         [adventure] Adventure
         [temple] Temple
         [puzzle] Puzzle
         [riddle] Riddle
         [pictures] Pictures
        *[table] Table
    }

help-rules = { $topic ->
    [adventure]
        Each of the five levels has three parts. Find a plate under the temple's floor. It comes up in pieces, so put it together. Then read the legend on its back, which gives the size of the next plate and so opens the next door.

        Your score is your time, plus 15 seconds for each hint and a minute for each fall or wrong answer. Only your first attempt at a game is ranked. The clock stops after a minute without input, and the room is then hidden. Each game saves itself as you play, and stays among the saved games until you win it or delete it.
    [temple]
        Dark tiles break. One firm tile hides the plate, and the proverb in your father's diary says which. If you cannot work it out, a hint puts it into plain words.

        Chisel anywhere else and you fall. You are then shown where the plate lay, and given a new floor.
    [puzzle]
        Move every piece from the tray to its place on the board. The tray is a ring, and its head is framed in red. Pieces that look exactly alike can stand in for each other.
    [riddle]
        The legend gives a few facts about the next plate, and exactly one grid fits them all. Give its rows and columns.

        Pieces = rows × columns. Border pieces touch an edge, and the others are inside, so inside = (rows - 2) × (columns - 2). The aspect ratio is columns ÷ rows. A portrait plate is taller than wide, and a landscape one wider than tall.
    [pictures]
        Play one of the six plates, or any PNG, JPEG, BMP, GIF or WebP picture. Cut it into 4 to 4,096 pieces, as squares for the classic board or as a jigsaw for the table.

        A scrambled picture has its rows of pixels out of order. It must be sorted before it can be played: pick a method and watch it work. You can scramble any picture, and save a copy to send to a friend.
   *[table]
        Bring true neighbours together, and they snap and move as one. Join them all, anywhere on the table or in its frame.
}

# Each line is a control, a bar, and what it does.
help-keys = { $topic ->
    [adventure]
        U or Ctrl+Z | Undo. A fall, an answer and a finished room are final
        R or Ctrl+Y | Redo
        H | Take a hint
        F9 | Pause
        F11 | Fill the screen, or go back to a window
        ? or F10 | Show this help
        End, L or Esc | Leave; you can continue later
    [temple]
        Arrows or W A S D | Step up, left, down or right
        Q E Z C | Step diagonally; the number pad steps all eight ways
        Click | Step to a neighbour, or walk safely to a firm tile
        Space or 5 | Chisel the tile under you; so does a right click on it
        P | Take up the pencil, which the keys then move; Space marks its tile
        Right click | Mark any other tile with a cross, then a ring, then nothing
        H | Have the proverb explained, and learn how good your tile is
    [puzzle]
        Arrows or W A S D | Move the red cursor
        F1 or Q, F2 or E | Go to the next or previous piece; Page Up and Page Down go by ten
        Insert, I or Space | Put the tray's head in the cursor's cell, if it is empty
        Delete, X or Backspace | Take the cell's piece out, to the head of the tray
        Drag | Carry a piece between the tray and any cell
        Click | On the tray, make a piece the head; on an empty cell, insert it
        Right click | Take a piece out
        T | See the whole tray, and choose any piece
        Wheel, + and - | Scroll the tray or zoom the board; drag with the right button to pan
        P | Show the whole picture; so does pointing at the preview
        N | Start again
    [riddle]
        Digits, Backspace | Type a number
        Up and Down | Raise or lower it
        Left, Right or Tab | Change between rows and columns
        Enter | Try the door
    [pictures]
        1 to 4 | Load, view, sort or play
        Drop a file | Load it, from any screen
        S, E | Scramble the picture; save a scrambled copy
        C, T or Q | When cutting: the classic board, the table, or the table with quarter turns
        Esc | Go back
   *[table]
        Any key or button | Acts on the pieces that are lit: those you hold, or else the selection, or else the one you point at
        Drag, or Space | Pick up and put down; Esc lets go
        Arrows or W A S D | Move the cursor, and with Shift far; N jumps to the next piece
        Click, drag the cloth, or X | Select one piece, or many with a box; Shift adds to the selection
        Wheel, + and -, F | Zoom, or show all; drag with the right button, or on the minimap, to pan
        Right click, Q and E | Turn, if this jigsaw's pieces turn
        1 to 6 | Put away in a tray; Page Up and Page Down open the others
        Comma, full stop, T, O | Choose a piece of the open tray; { table-take }; { table-tip-out }
        M, C | { table-spread }; { table-sort }
        B, G, P | { table-border-only }; { table-guide }; { room-peek }
}

help-touch = { $topic ->
    [adventure]
        The buttons | Hold what each room needs most
        { room-menu } | Has the rest: hints, undo and redo, pause, and the way out
        { room-undo } | Takes a move back. A fall, an answer and a finished room are final
    [temple]
        Tap a tile | Walk there safely
        The arrows | Take one step
        { temple-chisel } | Dig under your feet
        Hold a tile | Mark it with a cross, then a ring, then nothing; so does a tap with the pencil
        Pinch, drag | Zoom, and look around
    [puzzle]
        Drag a piece | Carry it between the tray and any cell, or swap it with another
        Tap an empty cell | Put the tray's head there
        Swipe the tray | Turn it
        Hold a piece | Take it out
        Two fingers | Zoom and move the board
    [riddle]
        Tap a number | Choose the rows or the columns
        Tap the digits | Enter the number, then try the door
    [pictures]
        { pictures-load } | Choose a plate, or a picture on this device, which it never leaves
        Tap the picture | See it large, and tap again to go back
   *[table]
        Drag a piece | Carry it; drop it on a tray's tab to put it away
        Tap a piece | Turn it, if this jigsaw's pieces turn, or else select it
        Drag the cloth, pinch | Look around, and zoom
        { table-select } | Then drag a box, or tap pieces, to move many at once
        Swipe the open tray | See more of its pieces
        { room-menu } | Has { table-spread }, { table-sort }, { table-guide } and { table-tip-out }
}
