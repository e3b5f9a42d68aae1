//! The words of the adventure.

use crate::Level;

pub(super) struct Chapter {
    pub(super) arrival: &'static str,
    pub(super) legend: &'static str,
}

const CHAPTERS: [Chapter; 5] = [
    Chapter {
        arrival: "Dust lies thick on the floor, and some of its tiles are dark with rot. The diary knew this place.",
        legend: "I am the lion, and I keep the gate. Beyond me waits one who sees in the dark. Know her plate by this:",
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
        arrival: "The last hall is wider than your light. The diary has no more pages.",
        legend: "I am the ship, and my passenger has slept long enough. Know her plate by this, and wake her:",
    },
];

pub(super) const ENDING: &str = "The last door sinks into the floor, and your lantern is suddenly the dimmest thing in the room.\n\n\
    The sun plate has never been broken. The builders shattered the other five, so that it would be found only by \
    someone patient enough to mend them.\n\n\
    You leave it where it hangs, prop every door open behind you, and begin a new diary.";

pub(super) fn chapter(level: Level) -> &'static Chapter {
    &CHAPTERS[usize::from(level.number() - 1)]
}
