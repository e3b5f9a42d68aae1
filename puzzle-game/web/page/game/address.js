// The page's address and its history. The title screen has an entry of its own, and one entry above
// it stands for every other screen, so Back leads to the title.

import { post } from "./inbox.js";

/** Whether the game itself has asked for the step back that is under way. */
let isGoingBack = false;
/** What the game asked for meanwhile. @type {(() => void) | undefined} */
let waiting;

/** The ID comes after the `#`, which no server sees. @param {string} [id] */
export function link(id) {
  return location.href.replace(/#.*/, "") + (id ? `#id=${id}` : "");
}

export function followAddress() {
  const follow = () => {
    const id = new URLSearchParams(location.hash.slice(1)).get("id") || undefined;
    post("link", { id, save: history.state?.save });
  };
  follow();
  addEventListener("popstate", () => {
    if (!isGoingBack) return follow();
    const next = waiting;
    [isGoingBack, waiting] = [false, undefined];
    next?.();
  });
  addEventListener("pageshow", () => (isGoingBack = false));
}

export function goToTitle() {
  if (isGoingBack) {
    waiting = undefined;
  } else if (history.state?.isPastTitle) {
    isGoingBack = true;
    history.back();
  } else {
    history.replaceState(null, "", link());
  }
}

/**
 * An entry's state outlives a reload, so each tab returns to its own save.
 * @param {string | undefined} id
 * @param {string | undefined} save
 */
export function goPastTitle(id, save) {
  const state = { isPastTitle: true, save };
  if (isGoingBack) {
    waiting = () => goPastTitle(id, save);
  } else if (history.state?.isPastTitle) {
    history.replaceState(state, "", link(id));
  } else {
    history.replaceState(null, "", link());
    history.pushState(state, "", link(id));
  }
}
