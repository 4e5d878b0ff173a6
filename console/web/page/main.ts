// Starts the player, and gives it a turn on every frame.

import { listenToButtons } from "./buttons";
import { loadCarts } from "./carts";
import { element, say, unpack } from "./dom";
import { Gamepads } from "./gamepads";
import { listenToKeyboard } from "./keyboard";
import { type Exports, Output, Player } from "./player";
import { Save } from "./save";
import { Screen } from "./screen";
import { download, listenForDrops } from "./scripts";
import { Sound } from "./sound";

const { title = "", tools, stackPointer } = document.body.dataset;
let isRunning = true;

async function main(): Promise<void> {
  if (matchMedia("(pointer: coarse)").matches) document.body.classList.add("touch");
  element("fullscreen").hidden = !document.fullscreenEnabled;
  const [playerWasm, cartWasm] = await Promise.all([unpack("player-wasm"), unpack("cart-wasm")]);
  const screen = new Screen();
  const sound = new Sound(playerWasm);
  const save = new Save(title);

  const output = (kind: Output, from: number, length: number): void => {
    const bytes = player.bytes(from, length);
    const text = (): string => new TextDecoder().decode(bytes);
    switch (kind) {
      case Output.Picture:
        return screen.show(bytes);
      case Output.Sound:
        return sound.play(bytes);
      case Output.Log:
        return console.log("%s", text());
      case Output.Problem:
        return say(`Sorry, ${text()}.`);
      case Output.Save:
        return save.store(bytes);
      case Output.Script:
        return download(text(), title);
      case Output.Fullscreen:
        return toggleFullscreen();
    }
  };
  const [module, carts] = await Promise.all([WebAssembly.compile(playerWasm), loadCarts(cartWasm, () => player)]);
  const instance = await WebAssembly.instantiate(module, { page: { ...carts, output } });
  const player: Player = new Player(instance.exports as unknown as Exports);

  const [seed = 0n] = crypto.getRandomValues(new BigUint64Array(1));
  if (!player.given(save.readNews() ?? new Uint8Array()).start(seed, stackPointer === "true", tools === "true")) return;
  say("");
  if (document.body.classList.contains("touch")) player.exports.has_no_keys();
  listenToKeyboard(player);
  listenToButtons(player);
  listenForDrops(player);
  listenToFocus(player, sound);
  for (const gesture of ["keydown", "mousedown", "pointerup", "touchend"]) {
    addEventListener(gesture, () => sound.wake(player));
  }
  for (const press of ["keydown", "pointerdown"]) addEventListener(press, () => isRunning && say(""));
  const gamepads = new Gamepads(player, () => sound.wake(player));

  // A hidden tab gets no frames, and the player does not make up for a long gap.
  let lastFrame: number | undefined;
  const frame = (now: number): void => {
    try {
      gamepads.poll();
      save.catchUp(player);
      player.exports.advance(Math.round(1000 * Math.min(now - (lastFrame ?? now), 60_000)));
      lastFrame = now;
      save.flush(player, now);
      showState(player);
      screen.followPixelRatio();
      requestAnimationFrame(frame);
    } catch (error) {
      giveUp(error);
    }
  };
  requestAnimationFrame(frame);
}

function listenToFocus(player: Player, sound: Sound): void {
  if (document.hasFocus()) player.exports.set_focus(true);
  addEventListener("focus", () => player.exports.set_focus(true));
  addEventListener("blur", () => player.exports.set_focus(false));
  document.addEventListener("visibilitychange", () => {
    player.exports.set_focus(!document.hidden && document.hasFocus());
    sound.setVisible(!document.hidden);
  });
}

function showState(player: Player): void {
  const crash = element("crash");
  // Rewinding ends the crash, and must not take its own button from under the finger.
  const isHidden = !player.exports.has_crashed() && !crash.querySelector(".held");
  if (crash.hidden !== isHidden) crash.hidden = isHidden;
  // Keys go to the page around an iframe until it has been clicked.
  const hasKeys = document.hasFocus();
  if (document.body.classList.contains("unfocused") === hasKeys) document.body.classList.toggle("unfocused", !hasKeys);
  const hasSound = String(!player.exports.is_muted());
  if (element("sound").getAttribute("aria-pressed") !== hasSound)
    element("sound").setAttribute("aria-pressed", hasSound);
}

function toggleFullscreen(): void {
  if (!document.fullscreenEnabled) return;
  const change = document.fullscreenElement ? document.exitFullscreen() : document.documentElement.requestFullscreen();
  change.catch(() => say("The browser did not allow full screen."));
}

function giveUp(error: unknown): void {
  isRunning = false;
  console.error(error);
  say(`This game cannot run in this browser: ${error instanceof Error ? error.message : String(error)}`);
}

function lacking(): string | null {
  if (typeof WebAssembly !== "object") return "WebAssembly";
  if (typeof DecompressionStream !== "function") return "DecompressionStream";
  // The smallest module with a `v128` in it.
  const simd = new Uint8Array([0, 97, 115, 109, 1, 0, 0, 0, 1, 5, 1, 96, 0, 1, 123]);
  return WebAssembly.validate(simd) ? null : "WebAssembly SIMD";
}

const lack = lacking();
if (lack === null) {
  say("Loading…");
  main().catch(giveUp);
} else {
  say(`This game needs ${lack}, which this browser lacks or has switched off. A browser from 2023 or later has it.`);
}
