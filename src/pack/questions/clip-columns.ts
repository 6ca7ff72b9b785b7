import { nameKey } from '../../base/name-key';
import { quoted, RowError } from '../problems';
import { readSeconds } from '../seconds';
import type { TableRow } from '../tables/types';
import type { Clip } from '../types';
import { optionalText } from './cells';

type Cells = TableRow['cells'];

/** The columns that bound each question to part of its video. */
export interface ClipColumns {
  start?: string;
  end?: string;
}

const SECONDS = '(?:in)?(?:s|secs?|seconds?|秒)';
const MILLISECONDS = '(?:in)?(?:ms|msec|millis|milliseconds|毫秒)';
const CLOCK = '(?:h{1,2})?m{2}s{2}|minsec';
const SIDES = { start: '(?:start|begin|开始|起始)', end: '(?:end|stop|结束|终止)' };

/** Each kind of name, the most trusted first. */
const NAMES = {
  stated: (side: string) => `clip${side}(?:time)?(?:${SECONDS}|${MILLISECONDS}|${CLOCK})?`,
  usual: (side: string) =>
    `(?:t|ts|time|timestamp|segment|video)?${side}(?:t|ts|time|timestamp|时间)?(?:${SECONDS}|${MILLISECONDS}|${CLOCK})?`,
  frames: (side: string) => `(?:clip)?(?:frame${side}|${side}frame)(?:idx|index|no|number)?`,
};

function named(columns: string[], kind: keyof typeof NAMES): ClipColumns {
  const [start, end] = Object.values(SIDES).map((side) => {
    const name = new RegExp(`^${NAMES[kind](side)}$`);
    return columns.find((column) => name.test(nameKey(column)));
  });
  return { start, end };
}

export const namesOf = ({ start, end }: ClipColumns): string[] =>
  [start, end].filter((name) => name !== undefined);

const textsUnder = (bounds: ClipColumns, rows: Cells[]): string[] =>
  namesOf(bounds).flatMap((name) => rows.flatMap((cells) => optionalText(cells[name]) || []));

/**
 * Columns such as `clip_start_s`, or else a pair such as `start` and `end` that holds times.
 * `doubt` says why columns that may be meant as bounds were not taken.
 */
export function findClipColumns(rows: Cells[]): { bounds: ClipColumns; doubt?: string } {
  const columns = new Set<string>();
  for (const cells of rows) for (const name in cells) columns.add(name);
  const filled = [...columns].filter(
    (name) =>
      Object.values(SIDES).some((side) => nameKey(name).match(side)) &&
      rows.some((cells) => optionalText(cells[name])),
  );
  const stated = named(filled, 'stated');
  if (namesOf(stated).length) return { bounds: stated };

  const passOver = (bounds: ClipColumns, cause: string): ReturnType<typeof findClipColumns> => ({
    bounds: {},
    doubt: `Questions are asked about their whole video, not bounded by ${namesOf(bounds).map(quoted).join(' and ')}: ${cause}. To bound them, give seconds under clip_start_s and clip_end_s.`,
  });
  const usual = named([...filled, ...columns], 'usual');
  const values = textsUnder(usual, rows);
  if (!values.length || values.filter(looksLikeTime).length < values.length / 2) {
    const frames = named(filled, 'frames');
    if (namesOf(frames).length) return passOver(frames, 'frames are not seconds');
    return { bounds: fromAndTo([...columns], rows) };
  }
  const cause =
    namesOf(usual).length < 2
      ? 'there is only one such column'
      : whyNotSeconds(usual, values, rows);
  return cause ? passOver(usual, cause) : { bounds: usual };
}

/** These two names may hold anything, so only times written with a colon count. */
function fromAndTo(columns: string[], rows: Cells[]): ClipColumns {
  const [start, end] = ['from', 'to'].map((key) => columns.find((name) => nameKey(name) === key));
  if (!start || !end) return {};
  const values = textsUnder({ start, end }, rows);
  return values.length && values.every((text) => /^\d+:[\d:.,]+$/.test(text)) ? { start, end } : {};
}

const looksLikeTime = (text: string): boolean =>
  /^[+-]?(?:[\d.,:]|\s|h|min|ms?|s(?:ec(?:ond)?s?)?|[时分秒])+$/i.test(text.normalize('NFKC')) &&
  /\d/.test(text) &&
  !/^\d+\.\d+\.\d+/.test(text);

const DAY_SECONDS = 86_400;

/** Whole numbers under a name with no unit may count something else. */
function whyNotSeconds({ end }: ClipColumns, values: string[], rows: Cells[]): string | undefined {
  const hasUnit = new RegExp(`(?:${SECONDS}|${MILLISECONDS})$`).test(nameKey(end!));
  if (hasUnit || !values.every((text) => /^\d+$/.test(text))) return undefined;
  if (values.every((text) => /^(1[89]|20)\d\d$/.test(text))) return 'they look like years';
  const ended = rows.filter((cells) => optionalText(cells[end!]));
  const overruns = ended.filter((cells) => {
    const lengthSeconds = Number(cells.duration) || DAY_SECONDS;
    return Number(cells[end!]) > 2 * lengthSeconds;
  });
  return overruns.length > ended.length / 2 ? 'they are too large to be seconds' : undefined;
}

/** Nothing for a row about its whole video. Throws `RowError`. */
export function clipIn(cells: Cells, { start, end }: ClipColumns): Clip | undefined {
  const [startSeconds = 0, endSeconds] = [start, end].map((name) => {
    if (name === undefined || !optionalText(cells[name])) return undefined;
    const isMilliseconds = new RegExp(`${MILLISECONDS}$`).test(nameKey(name));
    return readSeconds(cells[name], name) / (isMilliseconds ? 1000 : 1);
  });
  if (endSeconds === undefined) return startSeconds ? { startSeconds } : undefined;
  if (endSeconds > startSeconds) return { startSeconds, endSeconds };
  throw new RowError(
    `The clip is empty: ${end} (${endSeconds} s) is not after ${start ?? 'the start'} (${startSeconds} s). Correct them, or leave both empty for the whole video.`,
  );
}
