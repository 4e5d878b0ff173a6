// The page's own buttons: the touch controls, which fingers can slide across, and the ordinary ones.

import { element } from "./dom";
import type { Player } from "./player";

const TOUCH_STICK = 0;
/** Holds a button as a pointer would, under a number that no pointer has. */
const KEYBOARD = -2;
/** A thumb this far from the d-pad's middle, as a share of its width, is a stick at full tilt. */
const FULL_TILT = 0.22;

export function listenToButtons(player: Player): void {
  const dPad = element("d-pad");
  /** What each pointer that is down is on. */
  const pointers = new Map<number, HTMLElement | null>();
  const setHeld = (button: HTMLElement, isDown: boolean): void => {
    button.classList.toggle("held", isDown);
    if (button !== dPad) player.givenText(button.dataset["control"] ?? "").set_control(isDown);
    else if (!isDown) player.exports.move_stick(TOUCH_STICK, 0, 0);
  };
  const isHeld = (button: HTMLElement): boolean => [...pointers.values()].includes(button);
  const moveTo = (pointer: number, button: HTMLElement | null): void => {
    const before = pointers.get(pointer);
    if (before === button) return;
    if (button && !isHeld(button)) setHeld(button, true);
    pointers.set(pointer, button);
    if (before && !isHeld(before)) setHeld(before, false);
  };
  const follow = (event: PointerEvent): void => {
    const under = document.elementFromPoint(event.clientX, event.clientY)?.closest<HTMLElement>(".holdable") ?? null;
    // A thumb that strays off the d-pad goes on steering.
    const button = pointers.get(event.pointerId) === dPad ? dPad : under;
    moveTo(event.pointerId, button);
    if (button !== dPad) return;
    const box = dPad.getBoundingClientRect();
    const tilt = (at: number, start: number): number => (at - start - box.width / 2) / (box.width * FULL_TILT);
    player.exports.move_stick(TOUCH_STICK, tilt(event.clientX, box.left), tilt(event.clientY, box.top));
  };
  const lift = (pointer: number): void => {
    moveTo(pointer, null);
    pointers.delete(pointer);
  };

  addEventListener("pointerdown", (event) => {
    if (event.pointerType === "touch") document.body.classList.add("touch");
    // A touch on the controls does not bring focus to an iframe by itself.
    focus();
    player.exports.set_focus(true);
    if (event.button === 0) follow(event);
  });
  addEventListener("pointermove", (event) => {
    if (pointers.has(event.pointerId)) follow(event);
  });
  addEventListener("pointerup", (event) => lift(event.pointerId));
  addEventListener("pointercancel", (event) => lift(event.pointerId));
  addEventListener("blur", () => [...pointers.keys()].forEach(lift));

  for (const button of document.querySelectorAll<HTMLElement>("button[data-control]")) {
    button.addEventListener("click", (event) => {
      const isByPointer = event.detail > 0;
      // Or the next Space would press the button again, in place of A.
      if (isByPointer) button.blur();
      if (button.classList.contains("holdable")) return;
      setHeld(button, true);
      setHeld(button, false);
    });
  }
  addEventListener("keydown", (event) => {
    const button = event.target;
    const isPress = event.key === "Enter" || event.key === " ";
    if (isPress && button instanceof HTMLElement && button.matches(".holdable")) moveTo(KEYBOARD, button);
  });
  addEventListener("keyup", () => lift(KEYBOARD));
  // Safari zooms and selects in spite of the style sheet, unless the touch itself is refused.
  const refuseOffButtons = (event: Event): void => {
    const isOnButton = event.target instanceof Element && event.target.closest("button:not(.holdable)");
    if (document.body.classList.contains("touch") && !isOnButton) event.preventDefault();
  };
  addEventListener("touchstart", refuseOffButtons, { passive: false });
  addEventListener("contextmenu", refuseOffButtons);
}
