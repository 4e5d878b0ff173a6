// Passes on keys by their position, and leaves the browser its own.

import type { Player } from "./player";

export function listenToKeyboard(player: Player): void {
  const releaseKeys = (): void => {
    player.exports.set_focus(false);
    player.exports.set_focus(true);
  };
  addEventListener("keydown", (event) => {
    // macOS sends no release for a key that comes up while Command is down.
    if (event.metaKey) releaseKeys();
    if (isForBrowser(event)) return;
    const isGames = player.givenText(event.code).press_key(event.altKey, event.repeat);
    if (isGames || isScrolling(event)) event.preventDefault();
    // After a stray Tab, Enter and Space would go on pressing a button of the page.
    if ((isGames || event.key === "Escape") && event.target instanceof HTMLButtonElement) event.target.blur();
    if (isGames && !matchMedia("(pointer: coarse)").matches) document.body.classList.remove("touch");
  });
  addEventListener("keyup", (event) => player.givenText(event.code).release_key());
  // The menu takes the releases too.
  addEventListener("contextmenu", () => document.body.classList.contains("touch") || releaseKeys());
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
