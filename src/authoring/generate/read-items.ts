import { z } from 'zod';
import { messageOf } from '../../base/message-of';
import { nameKey } from '../../base/name-key';
import { plainText } from '../../base/plain-text';
import { quoted } from '../../pack/problems';
import { optionalText } from '../../pack/questions/cells';
import { timeSpanIn } from '../../pack/seconds';
import type { Evidence } from '../../pack/types';
import { toMilliseconds } from '../annotation';
import type { Change } from '../changes';
import { fieldsIn, replyObjects, saysNone } from './reply-objects';
import type { Arrival, Job } from './stage';

const scalar = z
  .union([z.string(), z.number(), z.boolean()], {
    error: ({ input }) => (input == null ? 'is missing' : 'is not text'),
  })
  .transform((value) => plainText(String(value)));

export const requiredText = scalar.refine(Boolean, 'is empty');
export const anyText = scalar.nullish().transform((text) => text ?? '');
/** Counts from 1, as the prompts number their lists. */
export const listNumber = z.coerce
  .number('is not a number')
  .int('is not a whole number')
  .min(1, 'is below 1');

/** One of these names, in any case or spacing. */
export const oneOf = <Name extends string>(names: readonly Name[]): z.ZodType<Name> =>
  requiredText.transform((written, context) => {
    const name = names.find((each) => nameKey(each) === nameKey(written));
    if (!name) context.addIssue(`is ${quoted(written)}, not one of ${names.join(', ')}`);
    return name!;
  });

export const TIMES = { start_s: z.unknown().optional(), end_s: z.unknown().optional() };

type Times = { start_s?: unknown; end_s?: unknown };

/** The place that an item names. One that runs over the end of the video is cut there. */
export function placeIn(written: Times, { video, durationSeconds = Infinity }: Arrival): Evidence {
  const { startSeconds, endSeconds } = timeSpanIn(written.start_s, written.end_s);
  if (startSeconds > durationSeconds)
    throw new Error(`It starts at ${startSeconds} s, after the video ends.`);
  const end = Math.min(endSeconds, toMilliseconds(durationSeconds));
  return { video, startSeconds, endSeconds: Math.max(startSeconds, end) };
}

/** A question about the whole video, such as its title, names no times. */
export const evidenceIn = (written: Times, arrival: Arrival): Evidence[] =>
  optionalText(written.start_s) || optionalText(written.end_s) ? [placeIn(written, arrival)] : [];

export function numbered<Each>(list: Each[], number: number, noun: string): Each {
  if (number > list.length) throw new Error(`There is no ${noun} ${number}.`);
  return list[number - 1]!;
}

const ENDINGS = {
  truncated:
    'The reply reached the output limit, so its end is lost. Raise the limit and ask again.',
  refused: 'The model or its provider declined.',
};

/** Turns each item of a reply into changes. `make` throws to refuse one, and the others stand. */
export function itemReader<Shape extends z.ZodRawShape>(
  shape: Shape,
  make: (item: z.output<z.ZodObject<Shape>>, arrival: Arrival) => Change | Change[],
): Job['read'] {
  const fields = Object.keys(shape);
  return (reply, arrival) => {
    const schema = z.object(shape);
    const objects = replyObjects(reply.text, fields[0]!);
    const changes: Change[] = [];
    const problems: string[] = [];
    objects.forEach((object, at) => {
      try {
        if ('broken' in object) throw new Error(`It is not valid JSON: ${quoted(object.broken)}`);
        changes.push(...[make(schema.parse(fieldsIn(object.value, fields)), arrival)].flat());
      } catch (thrown) {
        const issue = thrown instanceof z.ZodError ? thrown.issues[0] : undefined;
        const cause = issue ? `Its "${issue.path.join('.')}" ${issue.message}.` : messageOf(thrown);
        problems.push(`Item ${at + 1} was left out. ${cause}`);
      }
    });
    const isUsable = objects.length
      ? problems.length < objects.length
      : reply.finish === 'complete' && saysNone(reply.text);
    if (reply.finish !== 'complete') problems.push(ENDINGS[reply.finish]);
    else if (!objects.length)
      problems.push(isUsable ? 'The model found nothing here.' : 'The reply holds no JSON.');
    return { changes, problems, isUsable };
  };
}
