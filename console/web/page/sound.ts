// Starts the sound as soon as the browser allows, which is at the first gesture.

import { say } from "./dom";
import type { Player } from "./player";

/** worklet.ts, bundled. */
declare const WORKLET: string;

export class Sound {
  private context: AudioContext | null = null;
  private hasFailed = false;
  private send: ((samples: Uint8Array) => void) | null = null;
  /** From the gesture until the output is ready, so that the sound of the first press is heard. */
  private readonly early: Uint8Array[] = [];

  constructor(private readonly playerWasm: ArrayBuffer) {}

  /** Call this on every gesture, since a phone call or a hidden tab stops the sound again. */
  wake(player: Player): void {
    if (this.context) {
      if (this.context.state !== "running") void this.context.resume();
    } else if (!this.hasFailed) {
      this.start(player).catch(() => {
        this.hasFailed = true;
        say("This browser cannot play the sound.");
      });
    }
  }

  setVisible(isVisible: boolean): void {
    void (isVisible ? this.context?.resume() : this.context?.suspend());
  }

  play(samples: Uint8Array): void {
    if (this.send) this.send(samples.slice());
    else if (this.context && !this.hasFailed && this.early.length < 60) this.early.push(samples.slice());
  }

  private async start(player: Player): Promise<void> {
    const context = new AudioContext();
    this.context = context;
    const send = await this.onAudioThread(context).catch(() => onMainThread(context, player));
    this.early.splice(0).forEach(send);
    this.send = send;
  }

  private async onAudioThread(context: AudioContext): Promise<(samples: Uint8Array) => void> {
    // From a file, only Firefox would load it from a blob.
    await context.audioWorklet.addModule(`data:text/javascript,${encodeURIComponent(WORKLET)}`);
    const options = { numberOfInputs: 0, outputChannelCount: [1], processorOptions: { wasm: this.playerWasm } };
    const node = new AudioWorkletNode(context, "speaker", options);
    node.connect(context.destination);
    return (samples) => node.port.postMessage(samples);
  }
}

/** There are no worklets on a host without HTTPS. */
function onMainThread(context: AudioContext, player: Player): (samples: Uint8Array) => void {
  const node = context.createScriptProcessor(2048, 0, 1);
  node.onaudioprocess = (event) => player.fillWithSound(event.outputBuffer.getChannelData(0), context.sampleRate);
  node.connect(context.destination);
  return (samples) => player.given(samples).push_sound();
}
