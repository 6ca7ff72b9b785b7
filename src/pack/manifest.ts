import { z } from 'zod';
import { messageOf } from '../base/message-of';
import { plainText, withoutFence } from '../base/plain-text';
import { textOf } from '../base/text-of';
import { decodeWithEncoding } from '../formats/decode-text';
import { isJsonObject, parseJson } from '../formats/json';
import { encodingProblems, error, warning } from './problems';
import { timeSpanIn } from './seconds';
import {
  DECLARED_COLUMNS,
  DEFAULT_INPUTS,
  type AnnotatedSpan,
  type Character,
  type DeclaredColumn,
  type PackDefaults,
  type Problem,
  type Series,
} from './types';

/** Format 2 reads as 1 does. It makes release 0.1, which knows no twins or defaults, refuse a pack. */
const FORMATS = [1, 2];

const name = z
  .union([z.string(), z.number()], 'expected text')
  .transform((value) => plainText(String(value)));
const required = name.refine(Boolean, 'is empty');
const optional = name.nullish().transform((text) => text || undefined);
const list = z.array(z.unknown()).nullish();

const CHARACTER = z.object({ name: required, description: optional, portrait: optional });
const SERIES = z.object({
  id: optional,
  title: optional,
  genre: optional,
  theme: optional,
  episodes: z.array(required),
  characters: list,
});
const SPAN = z.object({
  video: required,
  kind: z
    .string()
    .trim()
    .toLowerCase()
    .pipe(z.enum(['event', 'character'])),
  label: required,
  start_s: z.unknown().optional(),
  end_s: z.unknown().optional(),
});
const COLUMNS = z.array(z.enum(DECLARED_COLUMNS)).nullish();
const FRAME_RATE = z.number().min(0.01).max(240).nullish();
const DEFAULTS = z
  .strictObject({
    frames: z.int().min(1).max(1024).optional(),
    max_side: z.int().min(64).max(4096).optional(),
    inputs: z.array(z.enum(DEFAULT_INPUTS)).optional(),
    previous_episodes: z
      .union([z.int().min(0), z.literal('all')], 'expected a count or "all"')
      .optional(),
  })
  .transform((given): PackDefaults => ({
    frameCount: given.frames,
    maxSidePixels: given.max_side,
    inputs: given.inputs && DEFAULT_INPUTS.filter((input) => given.inputs!.includes(input)),
    previousEpisodes: given.previous_episodes,
  }))
  .nullish();
const KEYS = [
  'format',
  'title',
  'language',
  'licence',
  'license',
  'edition',
  'generated',
  'frame_rate',
  'columns',
  'defaults',
  'series',
  'spans',
  'questions',
  '$schema',
];

/** `pack.json`, with videos and portraits still named as it writes them. */
export interface Manifest {
  file: string;
  title?: string;
  language?: string;
  licence?: string;
  edition?: string;
  generated?: boolean;
  /** Pictures a second, in folders of frames. */
  frameRate?: number;
  columns: DeclaredColumn[];
  defaults?: PackDefaults;
  series: (Omit<Series, 'characters'> & {
    characters: (Omit<Character, 'portrait'> & { portrait?: string })[];
  })[];
  spans: AnnotatedSpan[];
  holdsQuestions: boolean;
}

/** Rejects when the whole file is unusable. A bad series, character or span loses only itself. */
export async function readManifest(
  file: string,
  bytes: Uint8Array,
  problems: Problem[],
): Promise<Manifest> {
  const { text, guessedEncoding } = await decodeWithEncoding(bytes);
  const top = parseJson(withoutFence(text));
  if (!isJsonObject(top)) throw new Error('it must be one JSON object');
  if (!FORMATS.includes(Number(textOf(top.format ?? 1)))) {
    throw new Error(
      `it has format ${textOf(top.format)}, and this version of Throughline reads format ${FORMATS.join(' or ')}`,
    );
  }
  problems.push(...encodingProblems(file, guessedEncoding));
  const unknown = Object.keys(top).filter((key) => !KEYS.includes(key));
  if (unknown.length)
    problems.push(warning(file, `These fields are not used: ${unknown.join(', ')}.`));

  function part<Value>(place: string, read: () => Value, report = warning): Value | undefined {
    try {
      return read();
    } catch (thrown) {
      const issue = thrown instanceof z.ZodError ? thrown.issues[0] : undefined;
      const cause = issue ? `${[...issue.path, issue.message].join(': ')}.` : messageOf(thrown);
      problems.push(report(`${file}, ${place}`, `This is left out. ${cause}`));
      return undefined;
    }
  }
  function each<Value>(
    place: string,
    items: unknown,
    read: (item: unknown, number: number) => Value,
  ): Value[] {
    return (part(place, () => list.parse(items)) ?? []).flatMap(
      (item, at) => part(`${place} ${at + 1}`, () => read(item, at + 1)) ?? [],
    );
  }

  return {
    file,
    title: part('title', () => optional.parse(top.title)),
    language: part('language', () => optional.parse(top.language)),
    licence: part('licence', () => optional.parse(top.licence ?? top.license)),
    edition: part('edition', () => optional.parse(top.edition)),
    generated: part('generated', () => z.boolean().nullish().parse(top.generated)) ?? undefined,
    // Without any of these, a run would give another score than the pack's maker meant.
    frameRate: part('frame_rate', () => FRAME_RATE.parse(top.frame_rate), error) ?? undefined,
    columns: part('columns', () => COLUMNS.parse(top.columns), error) ?? [],
    defaults: part('defaults', () => DEFAULTS.parse(top.defaults), error) ?? undefined,
    series: each('series', top.series, (item, number) => {
      const { id = `s${number}`, title = id, characters, ...rest } = SERIES.parse(item);
      const cast = each(`series ${number}, character`, characters, (one) => CHARACTER.parse(one));
      return { id, title, ...rest, characters: cast };
    }),
    spans: each('span', top.spans, (item) => {
      const { start_s, end_s, ...span } = SPAN.parse(item);
      return { ...span, ...timeSpanIn(start_s, end_s) };
    }),
    holdsQuestions: 'questions' in top,
  };
}
