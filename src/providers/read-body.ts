/** The longest replies that models write, of 128,000 tokens, have less than 1 MB. */
export const MAX_REPLY_BYTES = 16 * 1024 * 1024;

/** A response's text, or null as soon as it is known to be past the limit. */
export async function readBody({ body, headers }: Response): Promise<string | null> {
  if (!body) return '';
  const reader = body.getReader();
  const decoder = new TextDecoder();
  const promisedBytes = Number(headers.get('content-length')) || 0;
  let text = '';
  for (let bytes = 0; Math.max(bytes, promisedBytes) <= MAX_REPLY_BYTES;) {
    const { done, value } = await reader.read();
    if (done) return text + decoder.decode();
    bytes += value.length;
    text += decoder.decode(value, { stream: true });
  }
  void reader.cancel().catch(() => undefined);
  return null;
}
