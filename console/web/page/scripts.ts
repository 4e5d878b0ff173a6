// Scripts leave the page as downloads, and come in by being dropped on it.

import { say } from "./dom";
import type { Player } from "./player";

const MAX_SCRIPT_BYTES = 64 << 20;

export function download(script: string, title: string): void {
  const link = document.createElement("a");
  // As plain text, some browsers would add .txt to its name.
  link.href = URL.createObjectURL(new Blob([script], { type: "application/octet-stream" }));
  link.download = `${title.match(/[\p{L}\p{M}\p{N}]+/gu)?.join("-") ?? "game"}.play`;
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
}

export function listenForDrops(player: Player): void {
  addEventListener("dragover", (event) => event.preventDefault());
  addEventListener("drop", (event) => {
    event.preventDefault();
    const file = event.dataTransfer?.files[0];
    if (!file) return;
    if (file.size > MAX_SCRIPT_BYTES) return say(`${file.name} is over the limit of 64 MiB.`);
    // Unlike `file.text()`, this follows a byte-order mark into UTF-16.
    const reader = new FileReader();
    reader.onerror = () => say(`${file.name} cannot be read.`);
    reader.onload = () => {
      say("");
      player.givenText(reader.result as string).replay();
    };
    reader.readAsText(file);
  });
}
