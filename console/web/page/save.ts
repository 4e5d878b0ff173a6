// Save memory in localStorage. Tabs share it: each takes up what another has saved before its own next tick.

import { fromBase64 } from "./dom";
import type { Player } from "./player";

const SAVE_BYTES = 1024;
const RETRY_MILLISECONDS = 1000;

export class Save {
  private readonly key: string;
  /** What storage held when this tab last looked. */
  private seen: string | null = null;
  private unwritten: string | null = null;
  private retryAt = 0;
  /** Storage is blocked, or holds something that is not a save and is left as it is. */
  private isUnusable = false;

  constructor(title: string) {
    this.key = `pocket565 save 1 ${title}`;
  }

  /** What has been saved since this tab last looked, if anything. */
  readNews(): Uint8Array | null {
    try {
      const stored = localStorage.getItem(this.key);
      if (stored === this.seen) return null;
      this.seen = stored;
      const bytes = stored === null ? null : fromBase64(stored);
      if (bytes !== null && bytes.length !== SAVE_BYTES) throw new Error("not a save");
      this.isUnusable = false;
      return bytes;
    } catch {
      this.isUnusable = true;
      return null;
    }
  }

  store(bytes: Uint8Array): void {
    this.unwritten = btoa(String.fromCharCode(...bytes));
  }

  /** Comes before a frame's ticks. */
  catchUp(player: Player): void {
    const news = this.readNews();
    if (news === null) return;
    this.unwritten = null;
    player.given(news).adopt_save();
  }

  /** Comes after them. */
  flush(player: Player, now: number): void {
    if (this.unwritten !== null && !this.isUnusable && now >= this.retryAt) {
      try {
        localStorage.setItem(this.key, this.unwritten);
        this.seen = this.unwritten;
        this.unwritten = null;
      } catch {
        this.retryAt = now + RETRY_MILLISECONDS;
      }
    }
    player.exports.set_saving(!this.isUnusable && this.unwritten === null);
  }
}
