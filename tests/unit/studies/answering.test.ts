import { describe, expect, test } from 'vitest';
import { optionOfKey } from '../../../src/studies/option-keys';
import { paperOf } from '../../../src/studies/paper';
import { peopleRun } from '../../../src/studies/people-runs';
import { readCode, writeCode } from '../../../src/studies/return-code';
import { beginSitting, withAnswer, withCode } from '../../../src/studies/sitting';
import { question, textQuestion } from '../../support/report-cases';
import { gridPack, packWith, sent, studyOn } from './cases';

describe('keys', () => {
  const chosen = (options: string[], key: string, numbered = false) =>
    optionOfKey({ type: 'choice', options }, key, numbered);

  test('a letter or a digit chooses an option', () => {
    expect(['b', 'B', '2', '3', 'c'].map((key) => chosen(['red', 'stone'], key))).toEqual([
      1, 1, 1, -1, -1,
    ]);
    expect(optionOfKey({ type: 'truefalse', options: ['True', 'False'] }, 'f', false)).toBe(1);
  });

  test.each([
    ['4 o’clock', '9 o’clock', '2 o’clock'],
    ['Episode 3', 'Episode 1', 'Never'],
    ['Three', 'Four', 'Two'],
    ['', '', ''],
  ])('a digit chooses nothing among "%s", "%s" and "%s"', (...options) => {
    expect(chosen(options, '2')).toBe(-1);
    expect(chosen(options, 'c')).toBe(2);
    expect(chosen(options, '2', true)).toBe(1);
  });
});

test('someone who walks away leaves a partial return, once they have answered', () => {
  const begun = beginSitting(paperOf(studyOn(gridPack(2, 2))), {
    ...{ participant: 'ANA123', seat: 1, entry: 'here', together: false },
    condition: 'full',
  });
  expect(withCode(begun, writeCode).code).toBeUndefined();
  expect(readCode(withCode(withAnswer(begun, 1, [2]), writeCode).code!)).toMatchObject({
    sent: { finished: false, answers: [{ question: 1, given: [2] }] },
  });
});

test('a cloze is left out when another question on its video quotes the passage', () => {
  const gap = { startSeconds: 1, endSeconds: 2 };
  const cloze = (id: string, passage: string) =>
    textQuestion('cloze', passage, { id, video: 'v', gap });
  const study = studyOn(
    packWith([
      question({ id: 'a', video: 'v', text: 'Who says “the tram grew every decade”?' }),
      question({ id: 'b', video: 'v', options: ['Buses', 'Cars fell to last place'] }),
      cloze('in the text', 'The tram grew every decade.'),
      cloze('in an option', 'Cars fell to last place.'),
      cloze('short', 'Buses'),
      cloze('unquoted', 'Few people ride uphill.'),
    ]),
  );
  expect(study.questions.map(({ id }) => id)).toEqual(['a', 'b', 'short', 'unquoted']);
  expect(study.notes).toEqual([expect.stringMatching(/2 cloze questions .* quotes/)]);
});

test('the results name those who answered without watching', () => {
  const watched = (...percents: (number | null)[]) => ({
    viewings: percents.map((watchedPercent, video) => ({ video, watchedPercent, skipped: false })),
  });
  const returns = [
    sent('RUSHED', { 0: [1] }, watched(49)),
    sent('STOPS1', { 0: [1] }, watched(50, 3)),
    sent('CANNOT', { 0: [1] }, { ...watched(null), playback: 'failed' }),
  ];
  expect(peopleRun(studyOn(gridPack(2, 1)), returns, 'full')!.run.notes).toEqual([
    '1 participant failed the playback check and went on.',
    '1 participant answered on a video after watching less than half of it.',
  ]);
});
