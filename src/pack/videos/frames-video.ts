// A folder's pictures, unchanged, inside an AVI file. So whatever takes a video takes a folder too.

type Part = Blob | Uint8Array<ArrayBuffer>;

const KEY_FRAME = 0x10;
const HAS_INDEX = 0x10;
const TICKS = 1000;

const sizeOf = (parts: Part[]): number =>
  parts.reduce((sum, part) => sum + (part instanceof Blob ? part.size : part.length), 0);

/** Four bytes each: a name's letters, or a number with its lowest byte first. */
function words(...values: (string | number)[]): Uint8Array<ArrayBuffer> {
  const bytes = new Uint8Array(4 * values.length);
  const view = new DataView(bytes.buffer);
  values.forEach((value, at) => {
    if (typeof value === 'number') view.setUint32(4 * at, value, true);
    else bytes.set(new TextEncoder().encode(value), 4 * at);
  });
  return bytes;
}

const zeros = (count: number): number[] => Array<number>(count).fill(0);

function chunk(name: string, content: Part[]): Part[] {
  const size = sizeOf(content);
  return [words(name, size), ...content, ...(size % 2 ? [new Uint8Array(1)] : [])];
}

const list = (kind: string, content: Part[]): Part[] => chunk('LIST', [words(kind), ...content]);

/** The result only points at the pictures. It states no picture size, which a decoder finds itself. */
export async function framesVideo(pictures: Blob[], perSecond: number): Promise<Blob> {
  const codec = (await pictures[0]!.slice(1, 4).text()) === 'PNG' ? 'MPNG' : 'MJPG';
  const [count, rate] = [pictures.length, Math.round(perSecond * TICKS)];
  const movie = words(Math.round(1e6 / perSecond), 0, 0, HAS_INDEX, count, 0, 1, ...zeros(7));
  const track = words('vids', codec, 0, 0, 0, TICKS, rate, 0, count, ...zeros(5));
  const format = words(40, 0, 0, 1 | (24 << 16), codec, ...zeros(5));
  const header = list('hdrl', [
    ...chunk('avih', [movie]),
    ...list('strl', [...chunk('strh', [track]), ...chunk('strf', [format])]),
  ]);
  let offset = 4;
  const index = pictures.map(({ size }) => {
    const entry = words('00dc', KEY_FRAME, offset, size);
    offset += 8 + size + (size % 2);
    return entry;
  });
  const frames = pictures.flatMap((picture) => chunk('00dc', [picture]));
  return new Blob(
    chunk('RIFF', [words('AVI '), ...header, ...list('movi', frames), ...chunk('idx1', index)]),
  );
}
