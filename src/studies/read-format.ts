import type { z } from 'zod';
import { parseObject, refuseNewer } from '../reports/run-file';

export const STUDY_FORMAT = 1;

/** One of a study's JSON files. Throws a message that names the file and the cause. */
export function readFormat<Content>(
  name: string,
  text: string,
  expected: { kind: string; otherwise: string; schema: z.ZodType<Content> },
): Content {
  const content = parseObject(name, text);
  if (content.kind !== expected.kind) throw new Error(`${name} ${expected.otherwise}`);
  refuseNewer(name, content.format, STUDY_FORMAT);
  const { data, error } = expected.schema.safeParse(content);
  if (!error) return data;
  const { path, message } = error.issues[0]!;
  throw new Error(`${name} is damaged: ${[path.join('.'), message].filter(Boolean).join(': ')}.`);
}
