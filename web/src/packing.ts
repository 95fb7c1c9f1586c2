// Bytes to zlib to base64url, and back. zlib's checksum exposes a link that was cut or mistyped.

export async function pack(text: string): Promise<string> {
  const stream = new Blob([text]).stream().pipeThrough(new CompressionStream("deflate"));
  const bytes = new Uint8Array(await new Response(stream).arrayBuffer());
  const base64 = btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join(""));
  return base64.replaceAll("+", "-").replaceAll("/", "_").replaceAll("=", "");
}

/** The stream fails if `packed` is damaged. */
export function inflate(packed: string): ReadableStream<Uint8Array<ArrayBuffer>> {
  const binary = atob(packed.replaceAll("-", "+").replaceAll("_", "/"));
  const bytes = new Uint8Array(binary.length).map((_, at) => binary.charCodeAt(at));
  return new Blob([bytes]).stream().pipeThrough(new DecompressionStream("deflate"));
}

/** Rejects if `packed` is damaged. Gives nothing if it holds more than `maxLength` characters. */
export async function unpack(packed: string, maxLength: number): Promise<string | undefined> {
  const reader = inflate(packed)
    .pipeThrough(new TextDecoderStream("utf-8", { fatal: true }))
    .getReader();
  let text = "";
  for (let chunk = await reader.read(); !chunk.done; chunk = await reader.read()) {
    text += chunk.value;
    if (text.length > maxLength) return undefined;
  }
  return text;
}
