// The boundary with the Rust player. `src/exports.rs` and `src/imports.rs` are the other side.

/** A boolean comes out of WebAssembly as 0 or 1. */
type Flag = number;

export interface Exports {
  memory: WebAssembly.Memory;
  inbox(length: number): number;
  start(seed: bigint, hasStackPointer: boolean, hasTools: boolean): Flag;
  advance(microseconds: number): void;
  press_key(withAlt: boolean, isRepeat: boolean): Flag;
  release_key(): void;
  set_control(isDown: boolean): void;
  set_pad_button(pad: number, index: number, isStandard: boolean, isDown: boolean): void;
  move_stick(pad: number, right: number, down: number): void;
  set_focus(hasFocus: boolean): void;
  has_no_keys(): void;
  set_saving(isSaving: boolean): void;
  adopt_save(): void;
  replay(): void;
  has_crashed(): Flag;
  is_muted(): Flag;
  push_sound(): void;
  pull_sound(count: number, rate: number): number;
}

export interface Imports {
  cart_new(): number;
  cart_drop(cart: number): void;
  cart_call(cart: number, entry: number, millisecondsAllowed: number): bigint;
  cart_stop_reason(cart: number): number;
  cart_memory_size(cart: number): number;
  cart_grow(cart: number, pages: number): boolean;
  cart_global_count(cart: number): number;
  cart_global(cart: number, index: number): bigint;
  cart_set_global(cart: number, index: number, bits: bigint): void;
  cart_read(cart: number, address: number, to: number, length: number): void;
  cart_write(cart: number, address: number, from: number, length: number): void;
  failure_text(part: number, to: number, room: number): number;
  output(kind: Output, from: number, length: number): void;
}

export const enum Output {
  Picture,
  Sound,
  Log,
  Problem,
  Save,
  Script,
  Fullscreen,
}

export class Player {
  constructor(readonly exports: Exports) {}

  /** A view that is good until the player next runs. */
  bytes(address: number, length: number): Uint8Array<ArrayBuffer> {
    return new Uint8Array(this.exports.memory.buffer, address, length);
  }

  /** Puts bytes in the inbox, for the call that follows. */
  given(bytes: Uint8Array): Exports {
    this.bytes(this.exports.inbox(bytes.length), bytes.length).set(bytes);
    return this.exports;
  }

  givenText(text: string): Exports {
    return this.given(new TextEncoder().encode(text));
  }

  fillWithSound(levels: Float32Array, rate: number): void {
    const address = this.exports.pull_sound(levels.length, rate);
    levels.set(new Float32Array(this.exports.memory.buffer, address, levels.length));
  }
}
