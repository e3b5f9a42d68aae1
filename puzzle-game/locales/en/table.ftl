### A jigsaw on the table.

# $art is a name-art in lower case.
table-title = The { $art } jigsaw
table-own-title = Your jigsaw
table-cutting = Cutting { count-pieces }…
table-joins = joins

## Buttons

table-select = Select
table-show-all = Show all
table-border-only = Border only
table-guide = Guide picture
table-spread = Spread out
table-sort = Sort by colour
table-anticlockwise = Anticlockwise
table-clockwise = Clockwise
table-take = Take
table-next-page = Next page
table-tip-out = Tip out

## Advice

table-advice = Drag a piece, or drag the cloth to select. The wheel zooms, and the right button pans.
table-advice-keys = Space picks up, X selects, and N jumps to the next piece. Shift makes the arrows go far.
table-advice-touch = Drag a piece to move it, or the cloth to pan. Pinch to zoom.
table-advice-turning = Drag a piece to move it, or tap to turn it. Drag the cloth to pan, and pinch to zoom.
table-holding = Drop it beside a true neighbour, in the frame, or on a tray.
table-holding-keys = Space puts it down, 1 to 6 put it in a tray, and Esc puts it back.
table-selecting = Drag a box, or tap pieces one by one.
table-boxing-keys = Move to the opposite corner, and press X again.
table-selected = { count-pieces } selected. Move, spread or sort them, or press 1 to 6 for a tray. Esc lets go.
table-selected-touch = { count-pieces } selected. Drag them, or tap a tray. A tap on the cloth lets go.
table-peeking = P or a click puts the picture away.
table-peeking-touch = A tap puts the picture away.
table-hint = The two pieces marked in blue belong side by side.
table-nothing-loose = There are no loose pieces to lay out.
table-laid-out = The pieces lie like that already.
table-no-target = Select a piece first, or point at one.
table-no-piece = There is no piece at the cursor. N jumps to the next one.
table-empty = empty
table-drop-here = Drop pieces here to put them by.
table-tray-empty = Tray { $number } is empty. Drop pieces here, or point at one and press { $number }.

## For a screen reader

table-table = Table
table-minimap = Minimap
table-open-tray = Open tray
table-tray = Tray { $number }, with { count-pieces }
table-slot = Slot { $number }: { $piece }
table-lying = { $number }: { $piece }
table-cursor = Row { $row }, column { $column }: { $piece }
table-cloth = bare cloth
table-border-piece = a border piece
table-inside-piece = an inside piece
table-group = a group of { count-pieces }
