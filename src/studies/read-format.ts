import type { z } from 'zod';
import { parsed, parseObject, refuseNewer } from '../formats/saved-json';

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
  return parsed(name, expected.schema, content);
}
