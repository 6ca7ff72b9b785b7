import { expect, test } from 'vitest';
import { textResults } from '../../../src/evaluation/add-metrics';
import { openAnswers } from '../../../src/evaluation/open-answers';
import { buildReport } from '../../../src/reports/build-report';
import { pairedDifference } from '../../../src/reports/comparison/paired-difference';
import { exportFiles } from '../../../src/reports/export-files';
import { methodsParagraph } from '../../../src/reports/methods-paragraph';
import { readRunFile, runFile } from '../../../src/reports/run-file';
import { scoreLexical } from '../../../src/scoring/lexical/score-lexical';
import { lexical } from '../../../src/scoring/metrics/lexical';
import { importPredictions } from '../../support/import-predictions';
import { answered, question, reply, results } from '../../support/report-cases';

const QUESTIONS = [1, 2, 3, 4].map((at) => question({ id: `q${at}`, video: `v${at}` }));

function filesOf(report) {
  const [lines, json, html] = exportFiles(report).map(({ text }) => text);
  return {
    text: lines,
    lines: lines
      .trim()
      .split('\n')
      .map((line) => JSON.parse(line)),
    json: JSON.parse(json),
    html,
  };
}

const byPeople = (questionId, said) => ({
  kind: 'reply',
  questionId,
  participants: Object.keys(said),
  replies: Object.values(said).map((text) => reply(text)),
});
const PEOPLE = results(
  QUESTIONS,
  [
    byPeople('q1', { ann: '', bo: 'B', cy: 'B' }),
    byPeople('q2', { ann: 'A', bo: 'B' }),
    byPeople('q3', { cy: 'B' }),
  ],
  {
    settings: {
      respondent: { kind: 'people', study: { id: 's', title: 'Class' }, condition: 'Muted' },
      inputs: [],
    },
  },
);

test('people score the mean over questions, with no talk of cost or of going on', () => {
  const report = buildReport(PEOPLE);
  expect(report.accuracy).toMatchObject({
    n: 3,
    participants: 3,
    intervalMethod: 'two-way-wilson',
  });
  expect(report.accuracy.value).toBeCloseTo((2 / 3 + 1 / 2 + 1) / 3, 12);
  expect(report.counts).toMatchObject({ answered: 3, unreadable: 0, pending: 1 });
  const { html, json } = filesOf(report);
  expect(json.notices[0].message).toContain('People answered 3 of 4 questions');
  expect(html).toContain('ann: (no answer)\nbo: B');
  expect(html).not.toMatch(/<h2>Cost|not asked yet|Incomplete|frames? sent/);
  expect(methodsParagraph(report)).toMatch(/^We evaluated 3 people.*by participant and by video/);
});

test("an open question's text score is the mean over all its participants", async () => {
  const said = { ann: '', bo: 'she hides the key', cy: 'she hides the key', di: 'rain' };
  const open = question({ id: 'o', type: 'open', answer: { kind: 'text', text: said.bo } });
  const people = results([open], [byPeople('o', said)], { settings: PEOPLE.run.settings });
  const texts = openAnswers(people);
  expect(texts.map(({ candidate }) => candidate)).toEqual([said.bo, said.di]);
  const metrics = await textResults(lexical, texts, { splitting: 'auto', scoreLexical });
  const { rows, notices } = buildReport({ ...people, metrics });
  expect(rows[0].scores.bleu2).toBeCloseTo(2 / 4, 9);
  expect(notices.map(({ message }) => message)).toContain(
    'On a text metric, a question scores the mean over its participants.',
  );
});

test('people are compared with a model only on the questions that both answered', () => {
  const model = buildReport(
    results(
      QUESTIONS,
      ['q2', 'q3', 'q4'].map((id) => answered(id, 'B')),
    ),
  );
  const { difference, meanA, meanB } = pairedDifference(model, buildReport(PEOPLE));
  expect([meanA, meanB]).toEqual([1, 0.75]);
  expect(difference).toMatchObject({ value: -0.25, n: 2, intervalMethod: 'two-way-t' });
});

test('people’s predictions come back with each participant’s own answer', async () => {
  const bytes = new TextEncoder().encode(filesOf(buildReport(PEOPLE)).text);
  const { answers } = await importPredictions('p.jsonl', bytes, QUESTIONS, 'standard');
  const said = ({ participants, replies }) => [participants, replies.map(({ text }) => text)];
  expect(answers.map(said)).toEqual(PEOPLE.answers.map(said));
});

const step = (kind, key, costUsd, text = 'B') => ({
  kind,
  key,
  lanes: kind === 'character' ? [0] : [],
  prompt: `Prompt of ${key}`,
  maxTokens: 512,
  reply: reply(text, { costUsd, usage: { inputTokens: 10, outputTokens: 1 } }),
});
const LANE = {
  kind: 'character',
  label: 'Mara <b>',
  searchedBy: 'portrait',
  curve: { timesSeconds: [0], scores: [0.5] },
  threshold: 0.4,
  spans: [{ startSeconds: 1, endSeconds: 2.5 }],
  frameTimesSeconds: [1],
};
const mara = step('character', 'mara', 4, 'She waits.');
const trace = (steps, ...kinds) => ({
  lanes: [LANE],
  steps,
  fallbacks: kinds.map((kind) => ({ kind })),
});
const chained = (questionId, each) => ({
  kind: 'reply',
  questionId,
  trace: each,
  replies: [each.steps.at(-1).reply],
});
const retrieval = {
  model: 'clip',
  variant: 'paper',
  threshold: { kind: 'relative' },
  windowSeconds: 2,
};
const CHAINED = results(
  QUESTIONS,
  [
    chained('q1', trace([mara, step('answer', 'a1', 1)], 'nickname', 'nickname')),
    chained('q2', {
      ...trace([mara, step('answer', 'a2', 2)], 'no-chain'),
      superseded: [step('answer', 'old', 32)],
    }),
    {
      kind: 'failed',
      questionId: 'q3',
      message: 'No.',
      trace: trace([mara, step('extract', 'e3', 8)], 'nickname'),
    },
    { kind: 'unfinished', questionId: 'q4', trace: trace([step('extract', 'e4', 16)]) },
  ],
  { settings: { method: 'pc-dcot', chains: { without: 'plot', retrieval } } },
);

test('every step is paid for once, whatever became of its question, and the lines add up', () => {
  const { json, lines } = filesOf(buildReport(CHAINED));
  expect(json.cost.answers).toMatchObject({ usd: 63, priced: 6 });
  expect(json.usage).toEqual({ input_tokens: 60, output_tokens: 6 });
  expect(lines.map((line) => [line.status, line.cost_usd, line.usage.input_tokens])).toEqual([
    ['answered', 5, 20],
    ['answered', 34, 20],
    ['failed', 8, 10],
    ['pending', 16, 10],
  ]);
  expect(lines[1].trace).toMatchObject({
    lanes: [{ searched_by: 'portrait', spans: [{ start_s: 1, end_s: 2.5 }] }],
    steps: [{ kind: 'character', raw_response: 'She waits.', shared: true }, { shared: false }],
  });
  expect(JSON.stringify(lines)).not.toMatch(/"\w*[a-z][A-Z]\w*":/);
});

test('two questions that share one request are charged for it once', () => {
  const twins = ['q1', 'q2'].map((id) => ({ ...answered(id, 'B', { costUsd: 3 }), key: 'same' }));
  const { json, lines } = filesOf(buildReport(results(QUESTIONS, twins)));
  expect([json.cost.answers.usd, ...lines.map((line) => line.cost_usd)]).toEqual([
    3,
    3,
    0,
    null,
    null,
  ]);
});

test('fallbacks are counted and announced, and an empty chain most loudly', () => {
  const { json, html } = filesOf(buildReport(CHAINED));
  expect(json.counts.fallbacks).toBe(4);
  expect(json.fallbacks).toEqual({ nickname: 3, 'no-chain': 1 });
  expect(json.settings.chains).toMatchObject({ without: 'plot', retrieval: { window_s: 2 } });
  expect(json.notices[0]).toMatchObject({
    severity: 'warning',
    message: expect.stringContaining('no chain for 1 of 4'),
  });
  expect(json.notices).toContainEqual({
    severity: 'note',
    message: expect.stringContaining('fell back on 2 of 4'),
  });
  expect(html.match(/Character: Mara &lt;b&gt;/g)).toHaveLength(3);
  expect(filesOf(buildReport(PEOPLE)).json.counts.fallbacks).toBe(0);
});

test.each([PEOPLE, CHAINED])('the run file keeps all of it (%#)', async (each) => {
  expect(await readRunFile('r', new TextEncoder().encode(runFile(each).text))).toEqual(each);
});
