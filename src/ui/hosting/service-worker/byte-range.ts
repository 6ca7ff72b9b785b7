/** The answer to a `Range` header. A video can seek only where its source gives one. */
export function byteRange(whole: Blob, header: string): Response {
  const [, from, to] = /^bytes=(\d*)-(\d*)$/.exec(header) ?? [];
  if (!from && !to) return new Response(whole);
  const start = from ? Number(from) : Math.max(0, whole.size - Number(to));
  const end = from && to ? Math.min(Number(to) + 1, whole.size) : whole.size;
  if (start >= end) {
    return new Response(null, {
      status: 416,
      headers: { 'Content-Range': `bytes */${whole.size}` },
    });
  }
  return new Response(whole.slice(start, end, whole.type), {
    status: 206,
    headers: {
      'Accept-Ranges': 'bytes',
      'Content-Length': `${end - start}`,
      'Content-Range': `bytes ${start}-${end - 1}/${whole.size}`,
    },
  });
}
