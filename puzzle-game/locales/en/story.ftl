### The words of the adventure.

story-proverb = The hasty foot finds the pit. The careful foot finds the way home. But the wise stand farthest from every shadow, and find what they came for beneath them.
story-prologue =
    Your father spent his life looking for this temple, and left you nothing but his diary.

    Most of it is weather and unpaid bills. But on page 519 he copied a Canaanite engraving, and under it he wrote his translation: a proverb, underlined twice. He never said what it meant.

    It has brought you as far as the outer chamber, where a bronze chisel lay on the altar as if it had been put out for you. You pocket it, and raise your lantern to the next doorway.
story-arrival = { $level ->
         [1] Some tiles of the porch are dark with rot. You weigh the chisel, and open your father's diary.
         [2] Roots have split the roof of the court. Somewhere overhead, wings shift and settle.
         [3] Water once ran the length of this gallery. The floor has not forgiven it.
         [4] The stair ends in a crypt so dry that your lantern seems to crackle.
        *[5] The last hall is wider than your light. Your father's diary has no more pages.
    }
story-legend = { $level ->
         [1] I am the Lion of Judah, and I keep the gate. Beyond me waits one who sees in the dark. Know her plate by this:
         [2] I am the owl, and I count all night. Below me two swim and never meet. Know their plate by this:
         [3] We are the fish, and we turn the year. After us comes one who rolls the dawn. Know his plate by this:
         [4] I am the scarab, and I dig for morning. It comes by water, under sail. Know that plate by this:
        *[5] I am the ship, and my passenger has slept long enough. Know her plate by this, and wake her:
    }
ending-title = Daybreak
story-ending =
    The last door sinks into the floor, and your lantern is suddenly the dimmest thing in the room.

    The sun plate has never been broken. The builders shattered the other five, so that it would be found only by someone patient enough to mend them.

    You leave it where it hangs, prop every door open behind you, and write the day's date on page 520.
