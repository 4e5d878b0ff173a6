// The browser tests put this ahead of an exported page's own script, to watch it and, if they ask, to be its clock.

const probe = { picture: null, firstFrameAt: null, downloads: [], logs: [], scriptsRead: 0, pads: [] };
window.probe = probe;

/** Calls `watch` with the arguments of each call of a method, and then the method. */
function spy(owner, name, watch) {
  const real = owner[name];
  owner[name] = function (...args) {
    watch.apply(this, args);
    return real.apply(this, args);
  };
}

spy(CanvasRenderingContext2D.prototype, "putImageData", (image) => {
  probe.picture = image.data;
  probe.firstFrameAt ??= performance.now();
});
spy(URL, "createObjectURL", (blob) => blob.text().then((text) => probe.downloads.push(text)));
spy(console, "log", (_format, text) => probe.logs.push(text));
spy(FileReader.prototype, "readAsText", function () {
  this.addEventListener("loadend", () => probe.scriptsRead++);
});
spy(AudioNode.prototype, "connect", function (target) {
  if (target instanceof AudioDestinationNode) {
    probe.soundNode = this.constructor.name;
    probe.analyser = new AnalyserNode(this.context, { fftSize: 4096 });
    this.connect(probe.analyser);
  }
});
WebAssembly.Instance = class extends WebAssembly.Instance {
  constructor(...args) {
    super(...args);
    probe.cart = this.exports;
  }
};
navigator.getGamepads = () => probe.pads;

probe.pictureInBase64 = () => btoa(Array.from(probe.picture ?? [], (byte) => String.fromCharCode(byte)).join(""));

probe.listen = () => {
  const levels = new Float32Array(4096);
  probe.analyser?.getFloatTimeDomainData(levels);
  return Array.from(levels);
};

/** Returns whether the page kept the key from the browser. */
probe.key = (type, code, modifiers = {}) =>
  !document.body.dispatchEvent(
    new KeyboardEvent(type, { code, key: code, bubbles: true, cancelable: true, ...modifiers }),
  );

probe.tap = (code, modifiers) => [probe.key("keydown", code, modifiers), probe.key("keyup", code, modifiers)][0];

probe.drop = (bytes) => {
  const event = new Event("drop", { cancelable: true });
  event.dataTransfer = {
    files: [new File([Uint8Array.from(atob(bytes), (letter) => letter.charCodeAt(0))], "a.play")],
  };
  dispatchEvent(event);
};

/** Microseconds for a tick of the page's cart with this save: the best of some batches of ten milliseconds or so. */
probe.timeTicks = (save, batches) => {
  const { memory, power_on, tick } = probe.cart;
  new Uint8Array(memory.buffer).set(save, power_on() + 1024);
  const batch = (calls) => {
    const start = performance.now();
    for (let call = 0; call < calls; call++) tick();
    return performance.now() - start;
  };
  let calls = 1;
  while (batch(calls) < 8) calls *= 2;
  return Math.min(...Array.from({ length: batches }, () => (1000 * batch(calls)) / calls));
};

probe.realFrames = async (count) => {
  for (let frame = 0; frame < count; frame++) await new Promise(requestAnimationFrame);
};

/** From now on, frames come only from `frames` and `play`. */
probe.stopClock = () => {
  let now = 0;
  probe.waiting = [];
  window.requestAnimationFrame = (callback) => probe.waiting.push(callback);
  probe.frames = (count, milliseconds) => {
    for (let frame = 0; frame < count; frame++) {
      now += milliseconds;
      probe.waiting.splice(0).forEach((callback) => callback(now));
    }
  };
  // The first frame after a pause is one tick however long it was, and a tenth of a second is exactly six.
  probe.play = (ticks) => {
    if (ticks === 0) return;
    probe.frames(1 + ((ticks - 1) % 6), 1000 / 60);
    probe.frames(Math.floor((ticks - 1) / 6), 100);
  };
  // The help stops the game but not the clock, and takes the hint away.
  probe.clearOverlays = () => {
    probe.tap("F1");
    probe.frames(20, 100);
    probe.tap("Escape");
  };
};
