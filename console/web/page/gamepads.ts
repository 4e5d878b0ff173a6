// Reads gamepads on every frame, since a browser sends no events for their buttons.

import type { Player } from "./player";

/** The player tells sticks apart by number. Each pad has this many, and the touch screen has number 0. */
const STICKS_PER_PAD = 3;
/** Where Chromium puts the hat of a pad that it does not know, on Windows and macOS. */
const HAT_AXIS = 9;

interface Position {
  right: number;
  down: number;
}

interface PadState {
  isStandard: boolean;
  buttons: boolean[];
  /** Axes that have been seen part of the way, and so are no d-pad. */
  analogue: Set<number>;
  hasHat: boolean;
}

const CENTRE: Position = { right: 0, down: 0 };

export class Gamepads {
  private readonly states = new Map<number, PadState>();

  constructor(
    private readonly player: Player,
    private readonly onPress: () => void,
  ) {}

  poll(): void {
    const pads = connectedPads();
    for (const [index, state] of this.states) {
      if (!pads.some((pad) => pad.index === index)) {
        this.update(index, state, [], []);
        this.states.delete(index);
      }
    }
    for (const pad of pads) {
      const isStandard = pad.mapping === "standard";
      const state = this.states.get(pad.index) ?? { isStandard, buttons: [], analogue: new Set(), hasHat: false };
      this.states.set(pad.index, state);
      const buttons = pad.buttons.map((button) => button.pressed);
      this.update(pad.index, state, buttons, sticksOf(pad.axes, state));
    }
  }

  private update(pad: number, state: PadState, buttons: boolean[], sticks: Position[]): void {
    for (let index = 0; index < Math.max(buttons.length, state.buttons.length); index++) {
      const isDown = buttons[index] ?? false;
      if (isDown === (state.buttons[index] ?? false)) continue;
      this.player.exports.set_pad_button(pad, index, state.isStandard, isDown);
      if (isDown) this.onPress();
    }
    state.buttons = buttons;
    for (let index = 0; index < STICKS_PER_PAD; index++) {
      const { right, down } = sticks[index] ?? CENTRE;
      this.player.exports.move_stick(1 + pad * STICKS_PER_PAD + index, right, down);
    }
  }
}

function connectedPads(): Gamepad[] {
  try {
    return navigator.getGamepads().filter((pad): pad is Gamepad => pad?.connected === true);
  } catch {
    // The page around an iframe can forbid gamepads, and some browsers have none without HTTPS.
    return [];
  }
}

/** The left stick and, without the standard mapping, the two other places where a d-pad turns up. */
function sticksOf(axes: readonly number[], state: PadState): Position[] {
  const left = { right: axes[0] ?? 0, down: axes[1] ?? 0 };
  if (state.isStandard) return [left];

  axes.forEach((value, index) => {
    if (Math.abs(value - Math.round(value)) > 0.05) state.analogue.add(index);
  });
  // A hat has eight steps clockwise from -1, which is up, and rests beyond 1.
  const hat = axes[HAT_AXIS] ?? 0;
  state.hasHat ||= hat > 1.1;
  const angle = ((hat + 1) * 3.5 * Math.PI) / 4;
  const hatPosition = state.hasHat && hat <= 1.1 ? { right: Math.sin(angle), down: -Math.cos(angle) } : CENTRE;

  const [x, y] = [axes.length - 2, axes.length - 1];
  const lastTwoAreDPad = x >= 2 && y !== HAT_AXIS && !state.analogue.has(x) && !state.analogue.has(y);
  return [left, hatPosition, lastTwoAreDPad ? { right: axes[x] ?? 0, down: axes[y] ?? 0 } : CENTRE];
}
