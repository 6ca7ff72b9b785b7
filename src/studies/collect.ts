import { groupBy } from '../base/group-by';
import { countOf } from '../base/wording';
import { assigner, MOST_NUMBERED } from './assignment';
import { findCodes } from './find-codes';
import type { Paper } from './paper';
import { readCode, type Return } from './return-code';

/** A pasted text or a dropped file, or why that file could not be read. */
export type Delivery = { name: string } & ({ text: string } | { problem: string });

export interface Receipt {
  where: string;
  outcome: 'added' | 'updated' | 'duplicate' | 'damaged' | 'foreign' | 'removed';
  message: string;
}

export interface Collecting {
  paper: Paper;
  held: Return[];
  removed: string[];
  /** The titles of other studies, by id, for saying where a foreign return belongs. */
  titles: Map<string, string>;
}

/** Gives the returns to store, and a receipt for everything that was handed in. */
export function collect(
  deliveries: Delivery[],
  { paper, held, removed, titles }: Collecting,
): { accepted: Return[]; receipts: Receipt[] } {
  const known = new Map(held.map((sent) => [sent.participant, sent]));

  function take(code: string): [Receipt['outcome'], string] {
    const read = readCode(code);
    if (read.kind === 'newer') {
      return ['damaged', 'This code is from a newer Throughline. Reload the page to update it.'];
    }
    if (read.kind !== 'read') {
      const name = /^TL\d+-(\w{6})-/i.exec(code)?.[1];
      const subject = name ? `The code of ${name}` : 'A code';
      return ['damaged', `${subject} is cut short or altered. Ask for it again.`];
    }
    const { sent } = read;
    const who = sent.participant;
    if (sent.study !== paper.design.id) {
      const title = titles.get(sent.study);
      return ['foreign', `${who} took part in another study${title ? `, “${title}”` : ''}.`];
    }
    if (!fits(sent, paper)) return ['damaged', `The answers of ${who} do not fit this study.`];
    if (removed.includes(who)) return ['removed', `${who} was removed from this study.`];
    const earlier = known.get(who);
    if (earlier && progressOf(sent) <= progressOf(earlier)) {
      return ['duplicate', `${who} is already counted.`];
    }
    known.set(who, sent);
    const answers = countOf(sent.answers.length, 'answer');
    return [
      earlier ? 'updated' : 'added',
      `${who}: ${answers}${sent.finished ? '' : ', partial'}.`,
    ];
  }

  const receipts = deliveries.flatMap((delivery): Receipt[] => {
    const codes = 'text' in delivery ? findCodes(delivery.text) : [];
    if (!codes.length) {
      const message =
        'problem' in delivery ? delivery.problem : 'There is no code here. One starts with TL1-.';
      return [{ where: delivery.name, outcome: 'damaged', message }];
    }
    return codes.map(({ code, line }) => {
      const [outcome, message] = take(code);
      const where = codes.length > 1 ? `${delivery.name}, line ${line}` : delivery.name;
      return { where, outcome, message };
    });
  });
  return { accepted: [...known.values()].filter((sent) => !held.includes(sent)), receipts };
}

/** Someone who stops, goes on and hands in again has sent the same answers and more. */
export const progressOf = ({ answers, finished }: Return): number =>
  answers.length + (finished ? 0.5 : 0);

/** A Prolific ID has several returns after a change of device. Only the fullest of them counts. */
export function onePerPerson(returns: Return[]): Return[] {
  const fullestFirst = returns
    .filter(({ prolific }) => prolific)
    .sort((a, b) => progressOf(b) - progressOf(a) || (a.participant < b.participant ? -1 : 1));
  const people = groupBy(fullestFirst, ({ prolific }) => prolific!.PROLIFIC_PID);
  return returns.filter(
    (sent) => !sent.prolific || people.get(sent.prolific.PROLIFIC_PID)![0] === sent,
  );
}

export type CountedAnswer = Return['answers'][number] & Pick<Return, 'participant' | 'condition'>;

/** Everyone's answers, but for those whose evidence is in a video that the person did not get. */
export function countedAnswers(paper: Paper, returns: Return[]): CountedAnswer[] {
  const assign = assigner(paper);
  return returns.flatMap(({ participant, condition, seat, answers, viewings }) => {
    let assigned: number[] | undefined;
    const wasShown = (video: number): boolean =>
      (assigned ??= assign(seat).videos).includes(video) &&
      !viewings.some((viewing) => viewing.video === video && viewing.skipped);
    return answers
      .filter(({ question }) => paper.questions[question]!.needs?.every(wasShown) ?? true)
      .map((answer) => ({ ...answer, participant, condition }));
  });
}

export function fits({ seat, condition, answers, viewings }: Return, paper: Paper): boolean {
  const answerFits = ({ question, given }: Return['answers'][number]): boolean => {
    const asked = paper.questions[question];
    if (!asked) return false;
    if (typeof given === 'string') return !asked.options.length;
    const most = asked.type === 'multi' ? Infinity : 1;
    return given.length > 0 && given.length <= most && given.at(-1)! < asked.options.length;
  };
  return (
    seat >= 1 &&
    seat <= 10 * MOST_NUMBERED &&
    paper.design.conditions.includes(condition) &&
    answers.every(answerFits) &&
    new Set(answers.map(({ question }) => question)).size === answers.length &&
    viewings.every(({ video }) => video < paper.videos.length)
  );
}
