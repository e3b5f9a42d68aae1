//! The words of the adventure.

use crate::Level;

pub(super) struct Chapter {
    pub(super) arrival: &'static str,
    pub(super) legend: &'static str,
}

pub(super) const PROLOGUE: &str = "Your father spent his life looking for this temple, and left you nothing but his diary.\n\n\
    Most of it is weather and unpaid bills. But on page 519 he copied a Canaanite engraving, and under it he wrote his \
    translation: a proverb, underlined twice. He never said what it meant.\n\n\
    It has brought you as far as the outer chamber, where a bronze chisel lay on the altar as if it had been put out \
    for you. You pocket it, and raise your lantern to the next doorway.";

/// What the bottom bar says until a hint puts the proverb into plain words.
pub(super) const TASK: &str =
    "A plate lies under one of these tiles, and the proverb says which. Stand on it, and chisel.";
pub(super) const MEANING: &str = "The proverb means the tile that is farthest from every dark one. A diagonal is one step, and walls are harmless.";

const CHAPTERS: [Chapter; 5] = [
    Chapter {
        arrival: "Some tiles of the porch are dark with rot. You weigh the chisel, and open your father's diary.",
        legend: "I am the Lion of Judah, and I keep the gate. Beyond me waits one who sees in the dark. Know her plate by this:",
    },
    Chapter {
        arrival: "Roots have split the roof of the court. Somewhere overhead, wings shift and settle.",
        legend: "I am the owl, and I count all night. Below me two swim and never meet. Know their plate by this:",
    },
    Chapter {
        arrival: "Water once ran the length of this gallery. The floor has not forgiven it.",
        legend: "We are the fish, and we turn the year. After us comes one who rolls the dawn. Know his plate by this:",
    },
    Chapter {
        arrival: "The stair ends in a crypt so dry that your lantern seems to crackle.",
        legend: "I am the scarab, and I dig for morning. It comes by water, under sail. Know that plate by this:",
    },
    Chapter {
        arrival: "The last hall is wider than your light. Your father's diary has no more pages.",
        legend: "I am the ship, and my passenger has slept long enough. Know her plate by this, and wake her:",
    },
];

pub(super) const ENDING: &str = "The last door sinks into the floor, and your lantern is suddenly the dimmest thing in the room.\n\n\
    The sun plate has never been broken. The builders shattered the other five, so that it would be found only by \
    someone patient enough to mend them.\n\n\
    You leave it where it hangs, prop every door open behind you, and write the day's date on page 520.";

pub(super) fn chapter(level: Level) -> &'static Chapter {
    &CHAPTERS[usize::from(level.number() - 1)]
}
