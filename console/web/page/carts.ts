// Instances of the instrumented ROM, by number. The core's `machine/interface.rs` says what they import and export.

import type { Imports, Player } from "./player";

interface CartExports {
  memory: WebAssembly.Memory;
  stop: WebAssembly.Global;
  power_on(): number;
  tick(): bigint;
}

interface Cart {
  exports: CartExports;
  globals: WebAssembly.Global[];
}

/** Chromium refuses to set up a larger module without waiting, and the core cannot wait. */
const LARGEST_SYNCHRONOUS = 8_000_000;
const SPARES = 3;

export async function loadCarts(wasm: ArrayBuffer, player: () => Player): Promise<Omit<Imports, "output">> {
  const module = await WebAssembly.compile(wasm);
  const carts = new Map<number, Cart>();
  const spares: WebAssembly.Instance[] = [];
  let lastNumber = 0;
  let failure: unknown;
  let allowed = 0;
  let deadline: number | undefined;

  const is_late = (): boolean => {
    deadline ??= performance.now() + allowed;
    return performance.now() >= deadline;
  };
  const imports = { console: { is_late } };
  const addSpare = async (): Promise<void> => {
    if (wasm.byteLength > LARGEST_SYNCHRONOUS) spares.push(await WebAssembly.instantiate(module, imports));
  };
  await Promise.all(Array.from({ length: SPARES }, addSpare));

  const get = (number: number): Cart => carts.get(number) as Cart;
  const global = (number: number, index: number): WebAssembly.Global =>
    get(number).globals[index] as WebAssembly.Global;
  const memory = (number: number, address: number, length: number): Uint8Array =>
    new Uint8Array(get(number).exports.memory.buffer, address, length);
  const attempt = <T>(work: () => T, otherwise: T): T => {
    try {
      return work();
    } catch (error) {
      failure = error;
      return otherwise;
    }
  };

  return {
    cart_new: () =>
      attempt(() => {
        const { exports } = spares.pop() ?? new WebAssembly.Instance(module, imports);
        void addSpare();
        const globals: WebAssembly.Global[] = [];
        while (`global${globals.length}` in exports) {
          globals.push(exports[`global${globals.length}`] as WebAssembly.Global);
        }
        carts.set(++lastNumber, { exports: exports as unknown as CartExports, globals });
        return lastNumber;
      }, 0),
    cart_drop: (cart) => carts.delete(cart),
    cart_call: (cart, entry, millisecondsAllowed) => {
      const { exports } = get(cart);
      allowed = millisecondsAllowed;
      deadline = undefined;
      return attempt(() => (entry === 0 ? BigInt(exports.power_on() >>> 0) : exports.tick()), -1n);
    },
    cart_stop_reason: (cart) => get(cart).exports.stop.value as number,
    cart_memory_size: (cart) => get(cart).exports.memory.buffer.byteLength,
    cart_grow: (cart, pages) => attempt(() => pages === 0 || get(cart).exports.memory.grow(pages) >= 0, false),
    cart_global_count: (cart) => get(cart).globals.length,
    cart_global: (cart, index) => {
      const value = global(cart, index).value as number | bigint;
      return typeof value === "bigint" ? value : BigInt(value >>> 0);
    },
    cart_set_global: (cart, index, bits) => {
      const target = global(cart, index);
      target.value = typeof target.value === "bigint" ? bits : Number(bits);
    },
    cart_read: (cart, address, to, length) =>
      player()
        .bytes(to, length)
        .set(memory(cart, address, length)),
    cart_write: (cart, address, from, length) => memory(cart, address, length).set(player().bytes(from, length)),
    failure_text: (part, to, room) => {
      const { message, stack } = failure as Error;
      const text = part === 0 ? message : functionsIn(stack ?? "").join("\n");
      return new TextEncoder().encodeInto(text, player().bytes(to, room)).written;
    },
  };
}

/** A named frame, as V8, JavaScriptCore and SpiderMonkey write it. */
const NAMED_FRAMES = [/^\s*at (.+) \(wasm:/, /wasm-function\[(\D.*)\]@/, /^(\D.*?)@.*wasm-function\[\d+\]/];

/** The cart's frames come first, and end at the first of JavaScript. */
function functionsIn(stack: string): string[] {
  const names: string[] = [];
  let hasBegun = false;
  for (const line of stack.split("\n")) {
    if (!line.includes("wasm-function[")) {
      if (hasBegun) break;
      continue;
    }
    hasBegun = true;
    const name = NAMED_FRAMES.map((pattern) => pattern.exec(line)?.[1]).find((found) => found !== undefined);
    if (name !== undefined && name !== "(null)" && !name.startsWith("@")) names.push(name);
  }
  return names;
}
