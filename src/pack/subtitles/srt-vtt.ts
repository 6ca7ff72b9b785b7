import { decodeHTMLStrict } from 'entities/decode';
import type { WrittenCue } from './types';

/** Loose on purpose: a cue with a mistyped time is reported, not read as the last cue's text. */
const TIMING = /^\s*(\S*\d:\S*?)\s*(?:-+ ?>|[–—]>|→)\s*(\S*)|^\s*(\S+)\s*-->\s*(\d+:\d\S*)/;
const CLOCK_TIME = /\d:\d+[:.,]\d/;

/** Only tags that subtitles use, so that `x < 5` and `<laughs>` stay. */
const TAG = /<\/?(?:[biusc]|v|font|lang|ruby|span|em|strong)(?:[ .][^<>]*)?>|<[\d:]+\.\d+>/gi;

/** SRT and WebVTT differ too little to need two readers: a cue is a timing line and what follows. */
export function srtOrVttCues(lines: string[]): WrittenCue[] {
  const isVtt = /^\s*WEBVTT/.test(lines.find((line) => line.trim()) ?? '');
  const timings = lines.flatMap((line, at) => {
    const match = TIMING.exec(line);
    const isTiming = match && (line.includes('-->') || CLOCK_TIME.test(match[1] ?? ''));
    return isTiming ? [{ at, start: match[1] ?? match[3]!, end: match[2] ?? match[4]! }] : [];
  });
  const isNumbered = isNumber(lines[(timings[0]?.at ?? 0) - 1]);

  return timings.map(({ at, start, end }, index) => {
    const next = timings[index + 1];
    const body = lines.slice(at + 1, next?.at);
    if (next && isNumbered) dropCueNumber(body);
    const text = (isVtt ? untilEmptyLine(body) : body).join('\n');
    return { line: at + 1, start, end, text: withoutMarkup(text) };
  });
}

const isNumber = (line = ''): boolean => /^\s*\d+\s*$/.test(line);

function dropCueNumber(body: string[]): void {
  if (isNumber(body.at(-1))) body.pop();
}

/** Notes and the next cue's name follow the empty line. A line of spaces is not empty. */
function untilEmptyLine(body: string[]): string[] {
  const firstText = body.findIndex((line) => line.trim());
  const end = body.findIndex((line, at) => !line || (at > firstText && !line.trim()));
  return end < 0 ? body : body.slice(0, end);
}

function withoutMarkup(text: string): string {
  const plain = text
    .replace(/<rt>[^<]*(?:<\/rt>)?/gi, '')
    .replace(/<br\s*\/?>/gi, '\n')
    .replace(TAG, '')
    .replace(/\{\\[^}]*\}/g, '');
  return decodeHTMLStrict(plain);
}
