import { describe, expect, test } from 'vitest';
import { QUESTIONS } from '../../../scripts/sample/questions/table';
import { DIMENSIONS, TASKS } from '../../../src/pack/taxonomy';
import { pack, sum } from './sample-pack';

const { questions } = pack;
const inSplit = (split: string) => questions.filter((question) => question.split === split);
const distinct = (rows, read) => new Set(rows.map(read).filter(Boolean));

test('every question keeps its answer, and has evidence and one sentence of explanation', () => {
  expect(questions.length).toBeGreaterThanOrEqual(120);
  expect(questions.map(({ id }) => id)).toEqual(QUESTIONS.map(({ id }) => id));
  questions.forEach(({ id, answer, options, evidence, tags, type }, index) => {
    const texts = answer.kind === 'text' ? [answer.text] : answer.indices.map((at) => options[at]);
    expect(texts.toSorted(), id).toEqual(QUESTIONS[index].right.toSorted());
    expect(new Set(options).size, id).toBe(options.length);
    if (type === 'choice') expect(options, id).toHaveLength(4);
    expect(evidence.length, id).toBeGreaterThan(0);
    expect(tags.explanation, id).toMatch(/^[^.]+\.$/);
  });
});

describe.each(['train', 'test'])('the %s split', (split) => {
  test('covers every task and dimension of both papers, and all six types', () => {
    const rows = inSplit(split);
    expect(distinct(rows, ({ task }) => task)).toEqual(new Set(TASKS.map(({ name }) => name)));
    expect(distinct(rows, ({ dimension }) => dimension)).toEqual(
      new Set(Object.values(DIMENSIONS).flat()),
    );
    expect(distinct(rows, ({ type }) => type).size).toBe(6);
  });
});

test('the test split covers the four animation layers, and each thing that a question can need', () => {
  const values = (tag: string) => [...distinct(inSplit('test'), ({ tags }) => tags[tag])].sort();
  expect(values('animation_editorial_layer')).toEqual([
    'Camera',
    'Elements added to Visualization',
    'Elements of Visualization',
    'Timeline',
  ]);
  expect(values('needs')).toEqual([
    'brief clue',
    'count across frames',
    'earlier episode',
    'sound',
  ]);
});

test('evidence is never in a later episode', () => {
  const order = pack.series.flatMap(({ episodes }) => episodes);
  for (const { id, video, evidence } of questions) {
    expect(Math.max(...evidence.map((span) => order.indexOf(span.video))), id).toBe(
      order.indexOf(video),
    );
  }
});

describe.each([
  ['the whole pack', questions],
  ['the test split', inSplit('test')],
])('guessing does no better than chance on %s', (_, rows) => {
  const ofType = (type: string) => rows.filter((question) => question.type === type);

  test.each([
    ['choice', 4],
    ['multi', 4],
    ['truefalse', 2],
  ])('each letter of a %s is right about equally often', (type, letters) => {
    const counts = Array.from(
      { length: letters },
      (_, at) => ofType(type).filter(({ answer }) => answer.indices.includes(at)).length,
    );
    expect(Math.max(...counts) - Math.min(...counts), `${counts}`).toBeLessThanOrEqual(2);
  });

  test('picking an option by its rank in length', () => {
    const accuracies = [0, 1, 2, 3].map((rank) => {
      const chances = ofType('choice').map(({ options, answer }) => {
        const length = options.map((option) => option.length).sort((a, b) => a - b)[rank];
        const picked = options.filter((option) => option.length === length);
        return picked.includes(options[answer.indices[0]]) ? 1 / picked.length : 0;
      });
      return sum(chances) / chances.length;
    });
    for (const accuracy of accuracies)
      expect(Math.abs(accuracy - 0.25), `${accuracies}`).toBeLessThan(0.05);
  });
});

test('evidence of a passing mark or a finished chart holds no moment without it', () => {
  const covers = (id: string, seconds: number) =>
    questions
      .find((question) => question.id === id)!
      .evidence.some((span) => span.startSeconds <= seconds && seconds < span.endSeconds);
  // A moment that shows the answer, and one of the same scene that does not.
  for (const [id, shows, lacks] of [
    ['honey-crown', 14, 10],
    ['honey-first-tile', 6, 10],
    ['honey-lime', 12, 16.8],
    ['orrin-trend-line', 37.5, 33],
    ['orrin-steepest-fall', 53, 47],
    ['velden-highlight', 33, 28],
    ['velden-riders', 40.5, 43],
  ] as const) {
    expect([covers(id, shows), covers(id, lacks)], id).toEqual([true, false]);
  }
});
