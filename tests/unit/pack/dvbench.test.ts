import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { withSeed } from '../../../src/benchmarks/dvbench/importer';
import { answerText } from '../../../src/pack/question';
import { drawnOrder, pythonShuffle } from '../../../src/pack/questions/drawn-order';
import { jsonLines, packOf, problemsOf, zipOf } from '../../support/pack-files';
import { hasSharedData, sharedData } from '../../support/shared-data';

const row = (changes = {}) => ({
  question_id: '001-3',
  question_type: 'MCQ_single',
  video: '1',
  dimension: 'Animation',
  question: 'Which?',
  answer: 'w; x',
  distractor1: 'y',
  distractor2: '',
  distractor3: 'z',
  chart_type: '',
  ...changes,
});
const release = (...rows) => packOf({ 'DVBench_QA.jsonl': jsonLines(...rows) });

// From CPython: x = list(range(10)); random.Random(key).shuffle(x)
test.each([
  [0n, [7, 8, 1, 5, 3, 4, 2, 0, 9, 6]],
  [4294967295n, [0, 7, 1, 5, 2, 6, 4, 8, 3, 9]],
  [4294967296n, [8, 9, 3, 2, 4, 7, 0, 6, 5, 1]],
  [18446744073709551615n, [2, 6, 7, 9, 8, 1, 4, 5, 3, 0]],
])("the shuffle for key %s is Python's", (key, order) => {
  expect(pythonShuffle(key, 10)).toEqual(order);
});

test('the order follows the question id and the seed', () => {
  expect(drawnOrder('001-3', 4)).toEqual([0, 3, 1, 2]);
  expect(drawnOrder('001-3', 4, 42)).toEqual([0, 2, 3, 1]);
});

test('another seed gives its official order and keeps the same texts right', async () => {
  const [question] = (await release(row({ question_type: 'MCQ_multiple' }))).questions;
  fc.assert(
    fc.property(fc.nat(), (seed) => {
      const { options, answer } = withSeed(question, seed);
      expect(options).toEqual(drawnOrder('001-3', 4, seed).map((at) => 'wxyz'[at]));
      expect(answer.indices.map((at) => options[at]).sort()).toEqual(['w', 'x']);
    }),
    { seed: 1 },
  );
});

test('a single answer is never split, and a letter is only its text', async () => {
  const { questions } = await release(row(), row({ question_id: '2', answer: 'C' }));
  expect(questions.map(({ options, answer }) => options[answer.indices[0]])).toEqual(['w; x', 'C']);
});

test("a cloze's gap spans its masked cues", async () => {
  const question = String.raw`1\n00:00:01,000 --> 00:00:02,000\nHello\n\n2\n00:00:02,000 --> 00:00:06,500\nso[Insert subtitle here]\n\n4\n00:00:03,000 --> 00:00:05,000\n[Insert subtitle here] there`;
  const pack = await release(
    row({
      question_type: 'Open_ended',
      dimension: 'Alignment',
      question,
      alignment_semantic_label: 'Data Insight',
    }),
  );
  expect(pack.questions[0]).toMatchObject({
    type: 'cloze',
    options: [],
    gap: { startSeconds: 2, endSeconds: 6.5 },
    tags: { alignment_semantic_label: 'data insight' },
  });
  expect(pack.questions[0].text).toContain('Hello\n\n2\n');
});

test.each([
  [{ question_type: 'Essay' }, /"Essay"/],
  [{ dimension: 'Plot' }, /"Plot"/],
  [{ dimension: 'Alignment' }, /go together/],
  [{ question_type: 'MCQ_multiple', answer: 'w' }, /two or more/],
  [{ distractor2: 'y' }, /"y" is listed twice/],
  [{ question_id: '' }, /no id/],
])('%j loses only its own row', async (changes, cause) => {
  const pack = await release(row(), row({ question_id: '2', ...changes }));
  expect(pack.questions).toHaveLength(1);
  expect(problemsOf(pack)).toEqual([expect.stringMatching(/^error DVBench_QA.jsonl, line 2/)]);
  expect(problemsOf(pack)[0]).toMatch(cause);
});

test('the release is read with its zip of videos, and missing ones get their links', async () => {
  const pack = await packOf({
    'DVBench/data/DVBench_QA.jsonl': jsonLines(
      ...['1', '2.0', 3].map((video, at) => row({ question_id: `q${at}`, video })),
    ),
    'DVBench/data/video_url.csv':
      'video_id,video_name,url,video_length\n1,One,https://example.org/1,short\n2,"图表, two",https://example.org/2,\n3,Three,javascript:alert(1),',
    'DVBench/README.md': '# DVBench',
    'DVBench/predictions.jsonl': jsonLines({
      question_id: 'q0',
      video: '1',
      question_type: 'EM',
      prediction: 'A',
    }),
    'videos.zip': await zipOf({ 'videos/001.mp4': 'film' }),
  });
  expect(pack).toMatchObject({ title: 'DVBench', benchmark: 'dvbench' });
  expect(pack.videos.map(({ id, title, url, file }) => [id, title, url, file.kind])).toEqual([
    ['videos.zip/videos/001.mp4', 'One', 'https://example.org/1', 'found'],
    ['2.0', '图表, two', 'https://example.org/2', 'missing'],
    ['3', 'Three', undefined, 'missing'],
  ]);
  expect(pack.questions[0].tags).toEqual({ video_length: 'short' });
  expect(problemsOf(pack)).toEqual([
    expect.stringMatching(/^warning .*"2.0" is missing.*example.org\/2$/),
  ]);
});

test('mixed with other questions, it is no longer DVBench', async () => {
  const pack = await packOf({
    'a.jsonl': jsonLines(row()),
    'b.csv': 'video,question,answer\n1,Who?,Ann',
  });
  expect([pack.benchmark, pack.questions.length]).toEqual(['native', 2]);
  expect(problemsOf(pack)).toEqual([expect.stringMatching(/^warning b.csv: .*mixed/)]);
});

test.skipIf(!hasSharedData)('published rows get the official options and letters', async () => {
  const text = (name) => readFileSync(sharedData('dvbench', name), 'utf8').trim();
  const pack = await packOf({ 'sample.jsonl': text('sample.jsonl') });
  expect(problemsOf(pack)).toEqual([]);
  expect(pack.questions).toHaveLength(text('sample.jsonl').split('\n').length);
  expect(
    pack.questions
      .filter(({ options }) => options.length)
      .map((q) => ({
        question_id: q.id,
        seed: 0,
        options: q.options,
        answer: answerText(q).split(';'),
      })),
  ).toEqual(
    text('options.jsonl')
      .split('\n')
      .map((line) => JSON.parse(line)),
  );
  expect(pack.questions.find(({ id }) => id === '009-6').gap).toEqual({
    startSeconds: 8.2,
    endSeconds: 21.199,
  });
});
