import { quoted } from '../problems';
import { isTruthWord, plainMark, truthOf } from './true-false';
import type { Warn } from './types';

const SAYS_TRUE_OR_FALSE =
  /\b(true\W+(or\W+)?false|yes\W+(or\W+)?no|right or wrong|t\/f|y\/n)\b|^判断|对错|正误|对还是错/i;
const ASKS_YES_OR_NO =
  /^(is|are|was|were|do|does|did|has|have|had|can|could|will|would)\b(?!.*\bor\b)|是否|吗[?？]?$/i;
const ASKS_FOR_A_THING = /^(what|which|who|where|when|how)\b|什么|哪|几|多少/i;
const NAMES_A_SIGN =
  /\b(letters?|initials?|symbols?|signs?|grades?|axis|keys?|shapes?|directions?)\b|字母|符号|等级|方向/i;

/** Each mark with those that answer the opposite in the same hand. */
const OPPOSITES = new Map(
  Object.entries({
    t: ['f'],
    f: ['t'],
    y: ['n'],
    n: ['y'],
    x: ['√', '✓', '✔', 'v', 'o', '○'],
    o: ['x', '×'],
    '○': ['x', '×'],
    v: ['x', '×'],
    right: ['wrong'],
    wrong: ['right'],
    1: ['0'],
    0: ['1'],
  }),
);

export type MarkReader = (text: string, answer: string, warn: Warn) => Reading | undefined;
type Reading = 'truefalse' | 'exact';

/**
 * Decides whether `T`, `N` or `1`, in a row with no type and no options, means true or false.
 * `bareAnswers` are those of all the table's rows without options. It gives nothing where there is
 * no reason to think so.
 */
export function markReader(bareAnswers: string[]): MarkReader {
  const marks = new Set(bareAnswers.map(plainMark));
  const letters = [...marks].filter((mark) => /^[a-z]$/.test(mark) && truthOf(mark) === undefined);
  const lostItsOptions = letters.some((letter) => letter < 'f');
  const spellsLetters = letters.some((letter) => letter > 'f');
  const isAllMarks = [...marks].every((mark) => truthOf(mark) !== undefined);

  return (text, answer, warn) => {
    const truth = truthOf(answer);
    if (truth === undefined) return undefined;
    const guess = (reading: Reading): Reading => {
      warn(
        reading === 'truefalse'
          ? `The answer ${quoted(answer)} was taken to mean ${truth}. Set the type to truefalse to confirm it, or to exact if it is the answer itself.`
          : `The answer ${quoted(answer)} was taken as it stands, so the reply "${truth}" is wrong. Set the type to exact to confirm it, or to truefalse.`,
      );
      return reading;
    };

    const mark = plainMark(answer);
    if (SAYS_TRUE_OR_FALSE.test(text)) return 'truefalse';
    const asksForThing = ASKS_FOR_A_THING.test(text);
    const asksForSign = asksForThing && NAMES_A_SIGN.test(text);
    if (isTruthWord(answer)) {
      return asksForSign && /^\p{S}$/u.test(mark) ? guess('exact') : 'truefalse';
    }

    const isPaired = OPPOSITES.get(mark)!.some((opposite) => marks.has(opposite));
    const asksYesOrNo = ASKS_YES_OR_NO.test(text);
    if (/^[tfyn]$/.test(mark)) {
      if (asksYesOrNo) return 'truefalse';
      if (asksForSign || (spellsLetters && !isPaired)) return guess('exact');
      if (mark === 'f' && lostItsOptions && !isPaired) return undefined;
      return isPaired && !letters.length && !asksForThing ? 'truefalse' : guess('truefalse');
    }
    if (asksForThing) return undefined;
    const fitsTable = isPaired && (isAllMarks || !/\d/.test(mark));
    return asksYesOrNo || fitsTable ? guess('truefalse') : undefined;
  };
}
