// The elements of page.html, and what `export` has put in them.

export function element<T extends HTMLElement = HTMLElement>(id: string): T {
  return document.getElementById(id) as T;
}

/** As text, whoever wrote it. An empty one hides the line. */
export function say(text: string): void {
  element("message").textContent = text;
}

export function fromBase64(text: string): Uint8Array<ArrayBuffer> {
  const letters = atob(text);
  const bytes = new Uint8Array(letters.length);
  for (let index = 0; index < letters.length; index++) bytes[index] = letters.charCodeAt(index);
  return bytes;
}

/** The contents of an element that holds gzip in base64. */
export function unpack(id: string): Promise<ArrayBuffer> {
  const packed = new Response(fromBase64(element(id).textContent)).body as ReadableStream<Uint8Array<ArrayBuffer>>;
  return new Response(packed.pipeThrough(new DecompressionStream("gzip"))).arrayBuffer();
}
