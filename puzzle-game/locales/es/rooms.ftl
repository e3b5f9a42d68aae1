### The temple, the board, the door and the table.
