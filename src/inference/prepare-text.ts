import { decodeHTML } from 'entities/decode';
import type { LocalModel } from './manifest';

/** What Python's `strip` and `split` take for white space. */
// eslint-disable-next-line no-control-regex
const SPACE = /[\p{White_Space}\x1c-\x1f]/u;
const LEADING_SPACE = new RegExp(`^${SPACE.source}+`, 'u');

/** Does to a text what the reference tool does and the published `tokenizer.json` does not. */
export function prepareText(text: string, kind: LocalModel['network']['kind']): string {
  if (kind === 'clip') return cleanForClip(text);
  const stripped = stripEnd(text).replace(LEADING_SPACE, '');
  if (kind === 'bert') return cleanForBert(stripped);
  // RoBERTa's text starts with a space, and its mask token takes up any space before it.
  return ` ${stripped}`.split('<mask>').map(stripEnd).join('<mask>');
}

/** A regular expression would take quadratic time on a long run of inner spaces. */
function stripEnd(text: string): string {
  let end = text.length;
  while (end > 0 && SPACE.test(text[end - 1]!)) end--;
  return text.slice(0, end);
}

/** The library looks for ideographs in the basic plane only. */
const RARE_IDEOGRAPH = /[\u{20000}-\u{2a6df}\u{2a700}-\u{2ceaf}\u{2f800}-\u{2fa1f}]/gu;

function cleanForBert(text: string): string {
  return text
    .replace(/\p{Cn}/gu, '')
    .replace(RARE_IDEOGRAPH, ' $& ')
    .normalize('NFC');
}

/** CLIP passes text through ftfy. These are its repairs, except that of wrongly decoded text. */
function cleanForClip(text: string): string {
  return (
    decodeHTML(decodeHTML(text))
      // C1 controls are read as Windows-1252, which is also HTML's rule for their references.
      .replace(/[\x80-\x9f]/g, (control) => decodeHTML(`&#${control.charCodeAt(0)};`))
      // Latin ligatures, and full-width and half-width forms.
      .replace(/[\u0132\u0133\u01c4-\u01cc\u01f1-\u01f3\ufb00-\ufb06\uff01-\uffef]/g, (form) =>
        form.normalize('NFKC'),
      )
      .replace(/[\u02bc\u2018-\u201b]/g, "'")
      .replace(/[\u201c-\u201f]/g, '"')
      // eslint-disable-next-line no-control-regex
      .replace(/[\0-\x08\x0b\x0e-\x1f\x7f\u206a-\u206f\ufeff\ufff9-\ufffc]/g, '')
  );
}
