import { LOOPS, TEXT_READERS, type TextReader } from '../../../tests/support/fuzz/text-readers';
import type { Row } from '../part';

const SHORT = 20_000;
const LONG = 1_000_000;
/** Work that is quadratic would grow 2,500 times, and work that is linear 50. */
const MOST_GROWTH = 250;
const SUSPECTS = 3;

async function cpuMs(
  { read }: TextReader,
  [opening, loop]: [string, string],
  length: number,
): Promise<number> {
  const text = `${opening}${loop.repeat(length / loop.length)}x`;
  const before = process.cpuUsage();
  // A refusal is as good an end as any.
  await (async () => read(text))().catch(() => {});
  const { user, system } = process.cpuUsage(before);
  return (user + system) / 1000;
}

/** Gives each reader every loop, and then its slowest ones at a megabyte. */
export async function* measure(): AsyncGenerator<Row> {
  for (const [name, reader] of Object.entries(TEXT_READERS)) {
    console.error(name);
    const tried: { text: [string, string]; shortMs: number }[] = [];
    for (const opening of ['', ...(reader.openings ?? [])]) {
      for (const loop of LOOPS)
        tried.push({ text: [opening, loop], shortMs: await cpuMs(reader, [opening, loop], SHORT) });
    }
    const suspects = tried.sort((a, b) => b.shortMs - a.shortMs).slice(0, SUSPECTS);
    let longMs = 0;
    for (const { text } of suspects) longMs = Math.max(longMs, await cpuMs(reader, text, LONG));
    yield {
      work: `${name}: the slowest loop, 1,000,000 characters`,
      unit: 'ms',
      ours: longMs,
      reference: { name: '20,000 characters', value: suspects[0]!.shortMs },
      target: { atMost: MOST_GROWTH },
    };
  }
}
