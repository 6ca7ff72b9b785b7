import { countOf } from '../../base/wording';
import { error, warning } from '../../pack/problems';
import type { Problem } from '../../pack/types';
import { quoted } from '../../scoring/finding';

const MOST_NAMED = 50;

/** What is said of the questions in each case; their number and ids follow. */
const MESSAGES = {
  missing: 'Missing predictions count as failed, and are not scored',
  unknown: 'Unknown ids, which are not among the questions being scored, are ignored',
  repeated: 'Duplicate rows that agree, or of which only one has a reply, count once',
  otherOptions: 'Not scored, because the file shows other options than the pack has',
  otherText:
    'The file words the question differently from the pack; check that the ids are this pack’s, and if so remove the file’s question column',
  otherVideo: 'The file names another video than the pack does; check that the ids are this pack’s',
  otherLetters:
    'The file’s right answers are other letters than the pack’s; check the order of options, or the seed',
  numbered: 'A number among replies in words or letters is not read as an option’s position',
  notText:
    'The prediction is an object or a list that holds no reply’s text. Put the text under "prediction", or choose its field under Match the columns in the page',
  edited: 'The prediction is not what its raw_response reads as, and is scored in its place',
  fellBack:
    'The prediction is empty, so the raw response is read; DVBench’s scorer would mark it wrong',
  null: 'A null prediction counts as an empty reply, and so as wrong; give it the status "failed" if no reply came',
};
export type Finding = keyof typeof MESSAGES;

export function nameIds(ids: string[]): string {
  const named = ids.slice(0, MOST_NAMED).map((id) => (/^\S{1,60}$/.test(id) ? id : quoted(id)));
  return named.join(', ') + (ids.length > MOST_NAMED ? ` and ${ids.length - MOST_NAMED} more` : '');
}

/** Gathers the questions that share a finding, so that each finding is one problem. */
export class Findings {
  readonly #ids = new Map<Finding, Set<string>>();

  add(finding: Finding, id: string): void {
    this.#ids.set(finding, (this.#ids.get(finding) ?? new Set<string>()).add(id));
  }

  /** Among `rowCount` rows, a few may differ from a pack that was corrected. Many are another test. */
  problems(fileName: string, rowCount: number): Problem[] {
    return (Object.keys(MESSAGES) as Finding[]).flatMap((finding) => {
      const ids = [...(this.#ids.get(finding) ?? [])];
      const message = `${MESSAGES[finding]} (${countOf(ids.length, 'question')}): ${nameIds(ids)}.`;
      const isMany = ids.length >= Math.max(3, rowCount / 4);
      const stops =
        finding === 'notText' ||
        (isMany && ['otherText', 'otherVideo', 'otherLetters'].includes(finding));
      return ids.length ? [(stops ? error : warning)(fileName, message)] : [];
    });
  }
}
