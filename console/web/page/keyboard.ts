// Passes on keys by their position, and leaves the browser its own.

import type { Player } from "./player";

export function listenToKeyboard(player: Player): void {
  addEventListener("keydown", (event) => {
    if (event.metaKey) {
      // macOS sends no release for a key that comes up while Command is down.
      player.exports.set_focus(false);
      player.exports.set_focus(true);
    }
    if (isForBrowser(event)) return;
    if (player.givenText(event.code).press_key(event.altKey, event.repeat) || isScrolling(event))
      event.preventDefault();
  });
  addEventListener("keyup", (event) => player.givenText(event.code).release_key());
}

function isForBrowser(event: KeyboardEvent): boolean {
  const isEnter = event.key === "Enter";
  if (event.ctrlKey || event.metaKey || (event.altKey && !isEnter)) return true;
  const isOnButton = event.target instanceof HTMLButtonElement;
  if (event.key === "Tab") return isOnButton || event.shiftKey;
  return isOnButton && (isEnter || event.key === " ");
}

/** In an iframe these would move the page around it. */
function isScrolling(event: KeyboardEvent): boolean {
  return ["PageUp", "PageDown", "Home", "End"].includes(event.key);
}
