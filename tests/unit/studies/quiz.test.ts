import { expect, test } from 'vitest';
import { QUICK_TEST } from '../../../src/generator/options';
import { emptyPack } from '../../../src/pack/empty-pack';
import type { Pack, Question } from '../../../src/pack/types';
import { quizQuestions, quizStudy } from '../../../src/studies/live/quiz';
import { newRoom, Programme, type Room } from '../../../src/studies/live/room';
import { STUDY } from '../../../src/studies/study';
import { questionsIn } from '../../../src/studies/steps';
import { generatedPack } from '../../support/generated-pack';
import { question, videoLasting } from '../../support/report-cases';
import { gridPack, packWith, STUDY_ID } from './cases';

const sourceOf = (pack: Pack) => ({ packId: 'pack', pack, probes: new Map() });
const idsOn = (pack: Pack) => quizQuestions(sourceOf(pack)).map(({ id }) => id);
const at = (video: string, endSeconds: number) => ({ video, startSeconds: 0, endSeconds });
const typed = {
  type: 'open',
  options: [],
  answer: { kind: 'text', text: 'x' },
} as Partial<Question>;

function itemsOf(pack: Pack) {
  const find = (id: string) => {
    const video = pack.videos.find((each) => each.id === id);
    return video && { video, info: videoLasting(id, 60).info };
  };
  return pack.questions.map((each) => ({ question: each, find }));
}

const studyOf = (items: Parameters<typeof quizStudy>[0]['items']) =>
  quizStudy({ title: 'T', source: 'lesson/1', home: sourceOf(emptyPack('T')), items }, STUDY_ID, 0);

test('a pack’s quiz follows each video from its start to its end, and stops at twelve', () => {
  const ends = [70, 10, 60, 20, 50, 30, 40];
  const told = ends.map((end) => question({ id: `${end}`, video: 'v', evidence: [at('v', end)] }));
  const open = question({ id: 'open', video: 'v', ...typed });
  const more = gridPack(2, 4).questions;
  expect(idsOn(packWith([open, ...told, ...more])).slice(0, 5)).toEqual([
    '10',
    '30',
    '50',
    '70',
    'q0',
  ]);
  expect(idsOn(gridPack(40, 1))).toHaveLength(12);

  const pack = gridPack(2, 1);
  pack.videos[0]!.file = { kind: 'missing' } as never;
  expect(idsOn(pack)).toEqual(['q1']);
  pack.videos[1]!.file = { kind: 'missing' } as never;
  expect(() => idsOn(pack)).toThrow('no question with a video that plays');
});

test('a quiz passes over questions that rest on another episode, in a pack without levels too', () => {
  const across = question({ id: 'across', video: 'two', evidence: [at('one', 5)] });
  const first = question({ id: 'first', video: 'one' });
  const asked = idsOn(packWith([first, across, ...gridPack(3, 4).questions]));
  expect(asked).toHaveLength(12);
  expect(asked).not.toContain('across');
});

test('on the generated test, a class sees no episode that it is not asked about', async () => {
  const asked = quizQuestions(sourceOf(await generatedPack(QUICK_TEST)));
  expect(asked).toHaveLength(12);
  const videos = new Set(asked.map(({ video }) => video));
  const seen = asked.flatMap(({ evidence }) => evidence.map(({ video }) => video));
  expect(seen.filter((video) => !videos.has(video))).toEqual([]);
  expect(asked.filter(({ level }) => level! > 2)).toEqual([]);
});

test('a small pack is asked in full, and one long video still gives twelve', () => {
  const { questions } = gridPack(1, 10);
  const small = packWith([...questions, question({ id: 'open', video: 'other', ...typed })]);
  expect(idsOn(small)).toEqual(small.questions.map(({ id }) => id));
  expect(new Set(idsOn(gridPack(1, 30))).size).toBe(12);
});

test('a lesson is asked in the teacher’s order, with a video before the first question that needs it', () => {
  const lesson = packWith([
    question({ id: 'a', video: 'two', evidence: [at('one', 5)] }),
    question({ id: 'b', video: 'three' }),
    question({ id: 'c', video: 'two' }),
    question({ id: 'd', video: 'one' }),
  ]);
  const study = studyOf(itemsOf(lesson));
  const programme = new Programme(study, 1);
  const told = (room: Room) =>
    programme
      .stepsIn(room)
      .map(({ video, question = -1 }) => study.questions[question]?.id ?? study.videos[video]!.id)
      .join(' ');
  expect(told(newRoom(true))).toBe('one two a three b c d');
  // For codes, the slides must match what a phone works out alone.
  expect(told({ ...newRoom(true), way: { kind: 'codes', without: [] } })).toBe(
    'one d two a c three b',
  );
});

test('a lesson’s quiz asks all of it, from packs that use the same names', () => {
  const story = packWith([
    question({ id: 'a', video: 'two', twin: 'b' }),
    question({ id: 'b', video: 'two', twin: 'a', evidence: [at('one', 5)] }),
    question({ id: 'unused', video: 'one' }),
  ]);
  const [a, b] = itemsOf(story);
  const [other] = itemsOf(packWith([question({ id: 'a', video: 'two', ...typed })]));
  const study = studyOf([{ ...other!, note: 'Ask why.' }, a!, b!]);
  expect(study.videos.map(({ id }) => id)).toEqual(['two', 'one', 'two (2)']);
  expect(study.questions.map(({ id }) => id)).toEqual(['a', 'a (2)', 'b']);
  expect(study.questions[0]!.tags.explanation).toBe('Ask why.');
  const steps = new Programme(study, 1).stepsIn(newRoom(true));
  expect(questionsIn(steps)).toEqual([0, 1, 2]);
  expect(steps).toContainEqual({ video: 1 });
  expect(STUDY.parse(JSON.parse(JSON.stringify(study))).quiz).toBe('lesson/1');

  expect(() => studyOf([{ ...a!, find: () => undefined }])).toThrow('“two” is not in this browser');
});
