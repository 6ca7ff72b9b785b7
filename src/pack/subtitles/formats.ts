import { decodeHTMLStrict } from 'entities/decode';
import type { Cue } from '../types';

/** A cue as its file writes it, with markup removed and times not yet checked. */
export interface WrittenCue {
  line: number;
  start: string;
  end: string;
  text: string;
}

/** Loose on purpose: a cue with a mistyped time is reported, not read as the last cue's text. */
const TIMING = /^(?=.*\d:\d)(\S*?)\s*-->\s*(\S*)/;
const TIMING_WITH_BROKEN_ARROW = /^\s*(\d+:\d+:\d+[.,]\d+)[-–—>→\s]+(\d+:\d+:\d+[.,]\d+)/;

/** Only tags that subtitles use, so that `x < 5` and `<laughs>` stay. */
const TAG = /<\/?(?:[biusc]|v|font|lang|ruby|span|em|strong)(?:[ .][^<>]*)?>|<[\d:]+\.\d+>/gi;

/** SRT and WebVTT differ too little to need two readers: a cue is a timing line and what follows. */
export function srtOrVttCues(lines: string[]): WrittenCue[] {
  const isVtt = /^\s*WEBVTT/.test(lines.find((line) => line.trim()) ?? '');
  const timings = lines.flatMap((line, at) => {
    // Translation tools put spaces inside times.
    const closed = line.trimStart().replace(/(?<=\d[:,]) (?=\d)/g, '');
    const match = TIMING.exec(closed) ?? TIMING_WITH_BROKEN_ARROW.exec(closed);
    return match ? [{ at, start: match[1]!, end: match[2]! }] : [];
  });

  return timings.map(({ at, start, end }, index) => {
    const next = timings[index + 1];
    const body = lines.slice(at + 1, next?.at);
    if (next) dropCueNumber(body);
    const text = (isVtt ? untilEmptyLine(body) : body).join('\n');
    return { line: at + 1, start, end, text: withoutMarkup(text) };
  });
}

/** A number is the next cue's if it touches that cue's times, or stands apart from this cue's text. */
function dropCueNumber(body: string[]): void {
  const last = body.findLastIndex((line) => line.trim());
  if (!/^\s*\d+\s*$/.test(body[last] ?? '')) return;
  const isApart = body[last - 1]?.trim() === '' && body.slice(0, last).some((line) => line.trim());
  if (isApart || last === body.length - 1) body.length = last;
}

/** Notes and the next cue's name follow the empty line. A line of spaces is not empty. */
function untilEmptyLine(body: string[]): string[] {
  const firstText = body.findIndex((line) => line.trim());
  const end = body.findIndex((line, at) => !line || (at > firstText && !line.trim()));
  return end < 0 ? body : body.slice(0, end);
}

export function withoutMarkup(text: string): string {
  const plain = text
    .replace(/<rt>[^<]*(?:<\/rt>)?/gi, '')
    .replace(/<br\s*\/?>/gi, '\n')
    .replace(TAG, '')
    .replace(/\{\\[^}]*\}|(\{\\[^}]*)/g, '$1');
  return decodeHTMLStrict(plain);
}

const STANDARD_FIELDS = 'layer,start,end,style,name,marginl,marginr,marginv,effect,text'.split(',');

export const isAss = (lines: string[]): boolean =>
  lines.some((line) => /^\s*\[(script info|events)\]\s*$/i.test(line));

/** The dialogue of an ASS or SSA script, by the columns that its own `Format` line names. */
export function assCues(lines: string[]): WrittenCue[] {
  const cues: WrittenCue[] = [];
  let fields = STANDARD_FIELDS;
  lines.forEach((line, at) => {
    const [, key, rest = ''] = /^\s*(format|dialogue)\s*:(.*)$/is.exec(line) ?? [];
    const values = rest.split(',');
    if (key?.toLowerCase() === 'format') {
      const named = values.map((name) => name.trim().toLowerCase());
      if (named.includes('text')) fields = named;
    } else if (key) {
      cues.push({
        line: at + 1,
        start: values[fields.indexOf('start')] ?? '',
        end: values[fields.indexOf('end')] ?? '',
        text: withoutOverrides(values.slice(fields.indexOf('text')).join(',')),
      });
    }
  });
  return cues;
}

/** From `\p1` to `\p0` the text is a vector drawing. */
export function withoutOverrides(text: string): string {
  let isDrawing = false;
  const spoken = text.replace(/\{[^}]*\}?|[^{]+/g, (piece) => {
    if (!piece.startsWith('{') || !piece.endsWith('}')) return isDrawing ? '' : piece;
    isDrawing = isDrawing ? !piece.includes('\\p0') : /\\p[1-9]/.test(piece);
    return '';
  });
  return spoken.replace(/\\n/gi, '\n').replaceAll('\\h', ' ');
}

const OPENING = 'NOTE Automatic subtitles, transcribed by ';
const NOTE = new RegExp(`^\\s*WEBVTT(?:.*\\S)?\\s+${OPENING}(.+)\\.`);

/** The comment that marks a WebVTT file as a model's work, directly under its heading. */
export const automaticNote = (model: string): string =>
  `${OPENING}${model.replace(/\s+|-->/g, ' ')}.`;

export const transcriberIn = (text: string): string | undefined => NOTE.exec(text)?.[1];

/** A track of text inside a video file. */
export interface TextTrack {
  /** As the file gives it, such as `eng` or `zh-Hans`. */
  language: string;
  isDefault: boolean;
  /** It holds only signs and foreign speech. */
  isForced: boolean;
  /** Without markup. Times count from the video's first frame, and may lie before it. */
  cues(): Promise<Cue[]>;
}

/** A track's or a file name's tag as one code: `eng` is `en`, and both `chi` and `zho` are `zh`. */
export function languageOf(tag: string): string {
  const code = tag.toLowerCase().split(/[-_]/)[0]!;
  if (/^(?:chs|cht|cn|chinese|中文)$/.test(code)) return 'zh';
  if (code === 'english') return 'en';
  return /^[a-z]{2,3}$/.test(code) ? new Intl.Locale(code).language : code;
}

/** `Chinese` and `zho` are `zh`. A tag such as `zh-Hans` stays as it is. */
export const asLanguageTag = (written?: string): string | undefined =>
  written && !/^[a-z]{2}[-_]/i.test(written) ? languageOf(written) : written;
