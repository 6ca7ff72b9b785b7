import { isJsonObject } from '../../formats/json';
import { quoted, RowError } from '../problems';
import { timeSpanIn } from '../seconds';
import type { Evidence } from '../types';
import { cellText, optionalText, structureIn } from './cells';
import type { Warn } from './types';

/** Room for any path. The pattern below is slow on far longer text. */
const LONGEST_SPAN = 500;
const TIME = String.raw`\d[\d:.]*(?:,\d+)?\s?s?`;
const WRITTEN_SPAN = new RegExp(
  String.raw`^(?:(.*?[^\s@:,])(?:\s*@\s*|[:,]?\s+|(?<=\D\w*):))??(${TIME})\s*(?:-+>?|[–—~]|to)\s*(${TIME})$`,
);

/** Spans as objects, as pairs, or as text: `4-9.5; ep2.mp4 0:10-0:12`. A bad one loses only itself. */
export function evidenceIn(cell: unknown, ownVideo: string, warn: Warn): Evidence[] {
  const structure = structureIn(cell) ?? optionalText(cell).split(/[;|\n]/);
  const items = Array.isArray(structure) && !isPair(structure) ? structure : [structure];
  return items.filter(cellText).flatMap((item) => {
    try {
      const { video, start, end } = fieldsOf(item);
      return [{ video: cellText(video) || ownVideo, ...timeSpanIn(start, end) }];
    } catch (thrown) {
      if (!(thrown instanceof RowError)) throw thrown;
      warn(`The evidence ${quoted(cellText(item))} is left out: ${thrown.message}`);
      return [];
    }
  });
}

const isPair = (list: unknown[]): boolean =>
  list.length === 2 &&
  list.every((item) => typeof item !== 'object' && /^[\d:.]+$/.test(`${item}`));

function fieldsOf(item: unknown): { video?: unknown; start: unknown; end: unknown } {
  if (isJsonObject(item)) {
    return { video: item.video, start: item.start_s ?? item.start, end: item.end_s ?? item.end };
  }
  if (Array.isArray(item)) return { video: item.at(-3), start: item.at(-2), end: item.at(-1) };
  const text = cellText(item);
  const [, video, start, end] = (text.length <= LONGEST_SPAN && WRITTEN_SPAN.exec(text)) || [];
  if (!start) throw new RowError('write a span such as 4-9.5, or ep2.mp4 0:10-0:12.');
  return { video, start, end };
}
