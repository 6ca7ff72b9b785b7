import { linesOf } from '../../base/lines';
import { plainText } from '../../base/plain-text';
import { decodeWithEncoding } from '../../formats/decode-text';
import { requireWithin } from '../../formats/limits';
import { encodingProblems, quoted, warning } from '../problems';
import { parseTimestamp } from '../seconds';
import type { Cue, Problem } from '../types';
import { assCues, isAss, srtOrVttCues, transcriberIn } from './formats';

export interface ParsedSubtitles {
  /** By start time, ties in file order. Plain text, with no empty lines. */
  cues: Cue[];
  problems: Problem[];
  transcribedBy?: string;
}

/** SRT, WebVTT or ASS, told apart by content. */
export function parseSubtitles(path: string, content: string): ParsedSubtitles {
  const lines = linesOf(content);
  const cues: Cue[] = [];
  const problems: Problem[] = [];
  const written = isAss(lines) ? assCues(lines) : srtOrVttCues(lines);
  requireWithin('cues', written.length);
  for (const { line, start, end, text } of written) {
    const where = `${path}, line ${line}`;
    const startSeconds = parseTimestamp(start);
    const endSeconds = parseTimestamp(end);
    if (startSeconds === undefined || endSeconds === undefined) {
      const time = quoted(startSeconds === undefined ? start : end);
      problems.push(warning(where, `${time} is not a time, so this cue is left out.`));
      continue;
    }
    if (endSeconds < startSeconds) {
      problems.push(warning(where, 'This cue ends before it starts, so its end is ignored.'));
    }
    const plain = text.split('\n').map(plainText).filter(Boolean).join('\n');
    if (plain)
      cues.push({ startSeconds, endSeconds: Math.max(startSeconds, endSeconds), text: plain });
  }
  return { cues: cues.sort((a, b) => a.startSeconds - b.startSeconds), problems };
}

/** Rejects when the file has content but no cues. */
export async function readSubtitles(path: string, bytes: Uint8Array): Promise<ParsedSubtitles> {
  requireWithin('subtitleBytes', bytes.length);
  const { text, guessedEncoding } = await decodeWithEncoding(bytes);
  const { cues, problems } = parseSubtitles(path, text);
  if (!cues.length) {
    if (problems[0])
      throw new Error(`none of its cues has readable times (see ${problems[0].where})`);
    if (!/^\s*(WEBVTT|\[Script Info\]|$)|-->/i.test(text)) {
      throw new Error('it holds no SRT, WebVTT or ASS cues');
    }
    problems.push(warning(path, 'This subtitle file has no cues.'));
  }
  const transcribedBy = transcriberIn(text);
  return {
    cues,
    problems: [...encodingProblems(path, guessedEncoding), ...problems],
    ...(transcribedBy && { transcribedBy }),
  };
}
