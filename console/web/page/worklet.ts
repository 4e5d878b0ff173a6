// Runs on the audio thread: a second copy of the player, of which only the audio queue is used.

import { type Exports, Player } from "./player";

declare const sampleRate: number;
declare class AudioWorkletProcessor {
  readonly port: MessagePort;
}
declare function registerProcessor(name: string, processor: unknown): void;

class Speaker extends AudioWorkletProcessor {
  private readonly player: Player;

  constructor({ processorOptions }: { processorOptions: { wasm: ArrayBuffer } }) {
    super();
    const neverCalled = new Proxy({}, { get: () => () => 0 });
    const instance = new WebAssembly.Instance(new WebAssembly.Module(processorOptions.wasm), { page: neverCalled });
    this.player = new Player(instance.exports as unknown as Exports);
    this.port.onmessage = (event: MessageEvent<Uint8Array>) => this.player.given(event.data).push_sound();
  }

  process(_inputs: unknown, outputs: Float32Array[][]): boolean {
    const levels = outputs[0]?.[0];
    if (levels) this.player.fillWithSound(levels, sampleRate);
    return true;
  }
}

registerProcessor("speaker", Speaker);
