// Bytes packed into text, for the module and for links: deflate, and then base64.

/** @param {string} text */
export async function pack(text) {
  const stream = new Blob([text]).stream().pipeThrough(new CompressionStream("deflate"));
  const bytes = new Uint8Array(await new Response(stream).arrayBuffer());
  const base64 = btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join(""));
  return base64.replaceAll("+", "-").replaceAll("/", "_").replaceAll("=", "");
}

/**
 * Throws if `packed` is damaged, or as soon as it gives more than `most` bytes.
 * @param {string} packed
 */
export async function unpack(packed, most = Infinity) {
  const characters = atob(packed.replaceAll("-", "+").replaceAll("_", "/"));
  const bytes = new Uint8Array(characters.length);
  for (let index = 0; index < bytes.length; index++) bytes[index] = characters.charCodeAt(index);
  const stream = new Blob([bytes]).stream().pipeThrough(new DecompressionStream("deflate"));
  const [reader, chunks] = [stream.getReader(), /** @type {BlobPart[]} */ ([])];
  for (let length = 0; length <= most;) {
    const { done, value } = await reader.read();
    if (done) return new Blob(chunks);
    chunks.push(value);
    length += value.length;
  }
  await reader.cancel();
  throw new RangeError("too long");
}
