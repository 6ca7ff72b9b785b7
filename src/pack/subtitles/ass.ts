import type { WrittenCue } from './types';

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
function withoutOverrides(text: string): string {
  let isDrawing = false;
  const spoken = text.replace(/\{[^}]*\}?|[^{]+/g, (piece) => {
    if (!piece.startsWith('{') || !piece.endsWith('}')) return isDrawing ? '' : piece;
    isDrawing = isDrawing ? !piece.includes('\\p0') : /\\p[1-9]/.test(piece);
    return '';
  });
  return spoken.replace(/\\n/gi, '\n').replaceAll('\\h', ' ');
}
