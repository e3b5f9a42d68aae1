// Tabs take turns to write, by a Web Lock. The game cannot wait for one within a frame, so it asks
// in one frame and writes in a later one.

import { askForFrame } from "./inbox.js";

/** A turn outlasts its write by this many milliseconds, in which the write reaches the other tabs. */
const AFTER_WRITING = 100;
/** No tab waits longer for its turn, nor keeps a turn that it does not use. */
const PATIENCE = 3000;

/** Ends the turn that this tab has. @type {(() => void) | undefined} */
let endTurn;
let hasAsked = false;

/** If not, the game is woken when it has. */
export function hasTurn() {
  // Only a page that comes over HTTPS, or from this machine, has locks.
  if (!navigator.locks) return true;
  if (endTurn) {
    setTimeout(endTurn, AFTER_WRITING);
  } else if (!hasAsked) {
    hasAsked = true;
    // Saving matters more than the lock, so a tab that is refused it goes ahead.
    navigator.locks.request("puzzle-game", { signal: AbortSignal.timeout(PATIENCE) }, takeTurn).catch(takeTurn);
  }
  return endTurn !== undefined;
}

function takeTurn() {
  return new Promise((release) => {
    const end = () => {
      if (endTurn === end) [endTurn, hasAsked] = [undefined, false];
      release(undefined);
    };
    endTurn = end;
    setTimeout(end, PATIENCE);
    askForFrame();
  });
}
