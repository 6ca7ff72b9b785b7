/** Above the tables and subtitles of a pack of SeriesBench's size, and below most zips of videos. */
export const UNASKED_BYTES = 25_000_000;

/**
 * A `fetch` for work that only a link has started. Once its replies add up to the allowance, they
 * all wait until `ask`, which is called once with the host, has resolved.
 */
export function fetchWithAllowance(
  fetch: typeof globalThis.fetch,
  ask: (host: string) => Promise<void>,
  allowanceBytes = UNASKED_BYTES,
): typeof globalThis.fetch {
  let receivedBytes = 0;
  let agreed: Promise<void> | undefined;

  return async (url, init) => {
    await agreed;
    const response = await fetch(url, init);
    // Only the body of a success is ever read, and these two have none.
    if (!response.ok || !response.body || [204, 205].includes(response.status)) return response;
    // A host may state any length, so what arrives is counted.
    const meter = new TransformStream<Uint8Array, Uint8Array>({
      async transform(chunk, next) {
        receivedBytes += chunk.length;
        if (receivedBytes > allowanceBytes) await (agreed ??= ask(new URL(String(url)).host));
        next.enqueue(chunk);
      },
    });
    return new Response(response.body.pipeThrough(meter), response);
  };
}
