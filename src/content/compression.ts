// Deflate compression with base64url encoding, for URL fragments.

export async function compressToBase64Url(
  content: string | Uint8Array<ArrayBuffer>,
): Promise<string> {
  const compressed = new Blob([content]).stream().pipeThrough(new CompressionStream('deflate'));
  const bytes = new Uint8Array(await new Response(compressed).arrayBuffer());
  const base64 = btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join(''));
  return base64.replaceAll('+', '-').replaceAll('/', '_').replaceAll('=', '');
}

/**
 * Rejects if `payload` is corrupt. `validateSize` receives the cumulative decompressed byte count
 * after each chunk, and throws to abort.
 */
export async function decompressFromBase64Url(
  payload: string,
  validateSize: (byteCount: number) => void,
): Promise<Blob> {
  const binary = atob(payload.replaceAll('-', '+').replaceAll('_', '/'));
  const bytes = Uint8Array.from(binary, (char) => char.charCodeAt(0));
  // Decompress in 1 KiB chunks, so that a decompression bomb is aborted close to the size limit.
  let offset = 0;
  const chunkStream = new ReadableStream<BufferSource>({
    pull: (controller) =>
      offset < bytes.length
        ? controller.enqueue(bytes.subarray(offset, (offset += 1024)))
        : controller.close(),
  });
  const reader = chunkStream.pipeThrough(new DecompressionStream('deflate')).getReader();
  const chunks: BlobPart[] = [];
  let byteCount = 0;
  for (let chunk = await reader.read(); !chunk.done; chunk = await reader.read()) {
    validateSize((byteCount += chunk.value.length));
    chunks.push(chunk.value);
  }
  return new Blob(chunks);
}
