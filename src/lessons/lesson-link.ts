import { fromBase64url, toBase64url } from '@exodus/bytes/base64.js';
import { z } from 'zod';
import type { RunSource } from '../runs/plan-run';
import { LESSON_ITEM, lessonItem, type Lesson } from './lesson';
import { lessonText, readLessonText } from './lesson-text';

/** Every copy of the page has the sample, so a link need only name its questions. */
const LINK_ITEM = z.union([z.object({ sample: z.string(), note: z.string() }), LESSON_ITEM]);
/** Far above any real lesson, and little enough to unpack at once. */
const LARGEST_BYTES = 4 * 2 ** 20;
const NAME = 'This link';

/** The lesson as letters, digits, `-` and `_`, for a link. */
export async function lessonCode({ title, items }: Lesson, sampleId: string): Promise<string> {
  const written = items.map((item) =>
    item.pack.id === sampleId ? { sample: item.question.id, note: item.note } : item,
  );
  const plain = new Blob([lessonText({ title, items: written })]).stream();
  // Deflate's checksum tells a link that was cut short or mistyped.
  const packed = await new Response(plain.pipeThrough(new CompressionStream('deflate'))).blob();
  return toBase64url(new Uint8Array(await packed.arrayBuffer()));
}

export interface LinkedLesson {
  lesson: Lesson;
  /** How many of its questions this edition of the sample lacks. */
  lost: number;
}

export async function readLessonCode(
  code: string,
  openSample: () => Promise<RunSource>,
): Promise<LinkedLesson> {
  const { title, items } = readLessonText(NAME, await unpacked(code), LINK_ITEM);
  const sample = items.some((item) => 'sample' in item) ? await openSample() : undefined;
  const read = items.flatMap((item) => {
    if (!('sample' in item)) return [item];
    const question = sample!.pack.questions.find(({ id }) => id === item.sample);
    return question ? [{ ...lessonItem(sample!, question), note: item.note }] : [];
  });
  return { lesson: { title, items: read }, lost: items.length - read.length };
}

async function unpacked(code: string): Promise<string> {
  let size = 0;
  const limit = new TransformStream<Uint8Array, Uint8Array>({
    transform(chunk, next) {
      if ((size += chunk.length) > LARGEST_BYTES) throw new RangeError();
      next.enqueue(chunk);
    },
  });
  try {
    // Mail breaks long lines, and a link at the end of a sentence picks up its punctuation.
    const bytes = fromBase64url(code.replace(/[^\w-]/g, ''));
    const plain = new Blob([bytes]).stream().pipeThrough(new DecompressionStream('deflate'));
    return await new Response(plain.pipeThrough(limit)).text();
  } catch (cause) {
    const fault = size > LARGEST_BYTES ? 'holds more than a lesson can' : 'is cut short or damaged';
    throw new Error(`${NAME} ${fault}. Copy all of it, or ask for the lesson's file.`, { cause });
  }
}
