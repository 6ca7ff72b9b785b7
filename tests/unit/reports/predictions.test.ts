import { utils, write } from '@e965/xlsx';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { reorderOptions } from '../../../src/pack/question';
import { buildReport } from '../../../src/reports/build-report';
import { exportFiles } from '../../../src/reports/export-files';
import { importPredictions } from '../../support/import-predictions';
import {
  answered,
  failed,
  metric,
  MODEL,
  question,
  reply,
  results,
  textQuestion,
} from '../../support/report-cases';

const QUESTIONS = [
  question({ id: '1', dimension: 'Plot' }),
  question({
    id: '2',
    text: 'What is in the box?',
    type: 'multi',
    answer: { kind: 'options', indices: [0, 2] },
  }),
  textQuestion('exact', '2.5', { id: '3', text: 'How long?' }),
  textQuestion('open', 'She hid it.', { id: '4', text: 'Why?' }),
];
const jsonl = (...rows) => rows.map((row) => JSON.stringify(row)).join('\n');
const load = (name, content, rule = 'standard') =>
  importPredictions(
    name,
    typeof content === 'string' ? new TextEncoder().encode(content) : content,
    QUESTIONS,
    rule,
  );
const texts = ({ answers }) => answers.map((answer) => answer.replies?.[0].text ?? answer.kind);
const said = ({ problems }, severity) =>
  problems
    .filter((problem) => problem.severity === severity)
    .map(({ where, message }) => `${where}: ${message}`)
    .join('\n');
const files = (made) =>
  Object.fromEntries(exportFiles(buildReport(made)).map(({ name, text }) => [name, text]));

test('colour codes from a terminal, and zeros as padding, are no part of a reply', async () => {
  const rows = jsonl(
    { question_id: '1', prediction: '\x1b[32mB\x1b[0m' },
    { question_id: '3', prediction: '2.5\0\0' },
  );
  expect(texts(await load('p.jsonl', rows))).toEqual(expect.arrayContaining(['B', '2.5']));
});

describe('the exported files', () => {
  const usage = { inputTokens: 9, outputTokens: 2 };
  const answers = [
    answered('1', '**B**', { usage, costUsd: 0.01, frameTimesSeconds: [0.5] }),
    failed('2'),
    answered('4', 'She ran.\u2028'),
  ];
  const baseUrl = 'https://me:secret@models.example/v1?key=secret';
  const made = files(
    results(QUESTIONS, answers, {
      metrics: [
        {
          ...metric('bertscore', { 4: ['She ran.', 0.9] }),
          method: { model: 'roberta-large', layer: 17, precision: 'fp32' },
        },
      ],
      settings: { respondent: { kind: 'model', settings: { ...MODEL, baseUrl } } },
    }),
  );

  test('predictions.jsonl has a line for each question', () => {
    expect(made['predictions.jsonl']).not.toContain('\u2028');
    expect(
      made['predictions.jsonl']
        .trimEnd()
        .split('\n')
        .map((line) => JSON.parse(line)),
    ).toMatchObject([
      {
        question_id: '1',
        status: 'answered',
        raw_response: '**B**',
        prediction: 'B',
        correct: true,
        scores: {},
        options: QUESTIONS[0].options,
        frame_times_s: [0.5],
        usage: { input_tokens: 9, output_tokens: 2 },
        cost_usd: 0.01,
        trace: null,
      },
      {
        status: 'failed',
        raw_response: null,
        prediction: null,
        correct: null,
        error: 'The server answered 500.',
      },
      { status: 'pending', prediction: null, correct: null },
      { status: 'answered', prediction: 'She ran.', correct: null, scores: { bertscore: 0.9 } },
    ]);
  });

  test('report.json holds fractions, and the settings to repeat the run', () => {
    expect(JSON.parse(made['report.json'])).toMatchObject({
      format: 1,
      complete: false,
      counts: {
        total: 4,
        correct: 1,
        answered: 2,
        unreadable: 0,
        refused: 0,
        truncated: 0,
        failed: 1,
        pending: 1,
      },
      accuracy: { value: 1, low: expect.closeTo(0.2065, 4), high: 1, n: 1 },
      dimensions: { Plot: { value: 1, n: 1 } },
      metrics: { bertscore: { value: 0.9, low: null, high: null, n: 1 } },
      settings: {
        model: 'compatible/test-model',
        base_url: 'https://models.example/v1',
        temperature: 0,
        max_tokens: 512,
        reasoning: null,
        frames: 8,
        inputs: ['subtitles'],
        seed: 0,
        scoring: 'standard',
        metrics: { bertscore: { model: 'roberta-large', layer: 17, precision: 'fp32' } },
      },
    });
  });

  test('no file holds a key that was put in the URL', () => {
    expect(Object.values(made).join()).not.toContain('secret');
  });
});

describe('our own predictions', () => {
  const text = fc.oneof(
    fc.constantFrom(
      'B',
      'A;C',
      'The map',
      '2.50',
      '',
      '<think>A</think>C',
      'a\r\nb',
      'Failed to obtain answer via API.',
    ),
    fc.string({ unit: 'binary' }),
  );
  const aReply = fc.record({
    text,
    finish: fc.constantFrom('complete', 'truncated', 'refused'),
    costUsd: fc.constantFrom(null, 0.25),
  });
  const outcome = fc.oneof(fc.constantFrom('failed', 'pending'), aReply, aReply);
  const rule = fc.constantFrom('standard', 'official');

  test('come back as the same report, under either rule, whatever the order of options', async () => {
    const order = fc.shuffledSubarray([0, 1, 2, 3], { minLength: 4 });
    await fc.assert(
      fc.asyncProperty(
        fc.array(outcome, { minLength: 4, maxLength: 4 }),
        order,
        rule,
        rule,
        async (outcomes, shown, written, read) => {
          const questions = QUESTIONS.map((asked) => reorderOptions(asked, shown));
          const answers = outcomes.flatMap((each, at) => {
            if (each === 'pending') return [];
            return each === 'failed' ? failed(`${at + 1}`) : answered(`${at + 1}`, each.text, each);
          });
          const file = files(
            results(questions, answers, { settings: { scoring: written, seed: 7 } }),
          )['predictions.jsonl'];
          const back = await load('predictions.jsonl', file, read);
          expect(back).toMatchObject({ problems: [], model: 'compatible/test-model', seed: 7 });
          const settings = { scoring: read };
          expect(buildReport(results(back.questions, back.answers, { settings }))).toEqual(
            buildReport(results(questions, answers, { settings })),
          );
        },
      ),
      { seed: 20260115, numRuns: 120 },
    );
  });

  test('keep a baseline’s five trials, and its lack of text metrics', async () => {
    const trials = (questionId, ...each) => ({
      kind: 'reply',
      questionId,
      replies: each.map((t) => reply(t)),
    });
    const answers = [trials('1', ...'ABBCD'), trials('4', '', '', '', '', '')];
    const made = results(QUESTIONS, answers, {
      settings: { respondent: { kind: 'baseline', name: 'random' } },
    });
    const back = await load('p.jsonl', files(made)['predictions.jsonl']);
    const settings = { respondent: { kind: 'imported', file: 'p.jsonl', model: back.model } };
    const report = buildReport(
      results(back.questions, back.answers, { settings, metrics: [metric('bleu2', {})] }),
    );
    expect([report.accuracy.value, report.metrics]).toEqual([0.4, []]);
  });

  test('follow a prediction that was edited, and say so', async () => {
    const back = await load(
      'p.jsonl',
      jsonl({
        question_id: '1',
        status: 'unreadable',
        raw_response: 'The second',
        prediction: 'B',
      }),
    );
    expect(texts(back)[0]).toBe('B');
    expect(said(back, 'warning')).toContain('scored in its place (1 question): 1.');
  });

  test('are not scored against a question whose options have changed', async () => {
    const back = await load(
      'p.jsonl',
      jsonl({ question_id: '1', prediction: 'B', options: ['w', 'x', 'y', 'z'] }),
    );
    expect(texts(back)[0]).toBe('failed');
    expect(said(back, 'warning')).toContain('other options');
  });
});

describe('predictions made elsewhere', () => {
  const ROWS = [
    ['1', 'B'],
    ['2', 'A; C'],
    ['3', '2.5'],
    ['4', 'She ran, "fast".'],
  ];
  const objects = (id, prediction) => ROWS.map(([a, b]) => ({ [id]: a, [prediction]: b }));
  const book = utils.book_new(
    utils.aoa_to_sheet([
      ['ID', 'Model Answer'],
      ...ROWS.map(([id, text]) => [Number(id), Number(text) || text]),
    ]),
  );

  test.each([
    ['p.jsonl', jsonl(...objects('question_id', 'prediction'))],
    ['raw.jsonl', jsonl(...objects('question_id', 'raw_response').reverse())],
    ['extracted.jsonl', jsonl(...objects('question_id', 'extracted_answer'))],
    ['list.json', JSON.stringify(objects('qid', 'response'), null, 2)],
    ['wrapped.json', JSON.stringify({ model: 'm', predictions: objects('id', 'pred') })],
    ['map.json', JSON.stringify(Object.fromEntries(ROWS))],
    [
      'typed.json',
      JSON.stringify([
        { id: 1, output: 'B' },
        { id: 2, output: ['A', 'C'] },
        { id: 3, output: 2.5 },
        { id: 4, output: ROWS[3][1] },
      ]),
    ],
    [
      'p.csv',
      '\ufeffQuestion ID;Answer;Prediction\r\n001;x;B\r\n2.0;x;"A; C"\r\n3;x;2.5\r\n4;x;"She ran, ""fast""."\r\n',
    ],
    ['p.xlsx', new Uint8Array(write(book, { type: 'array', bookType: 'xlsx' }))],
    [
      'lmms-eval.jsonl',
      jsonl(
        ...ROWS.map(([id, text], at) => ({
          doc_id: at,
          doc: { question_id: id },
          target: 'x',
          filtered_resps: [text],
        })),
      ),
    ],
    [
      'vlmevalkit.json',
      JSON.stringify(
        ROWS.map(([, prediction], at) => ({
          index: at,
          question: QUESTIONS[at].text,
          answer: 'x',
          prediction,
        })),
      ),
    ],
  ])('%s', async (name, content) => {
    const back = await load(name, content);
    expect(back.problems).toEqual([]);
    expect(texts(back)).toEqual(ROWS.map(([, text]) => text));
  });

  test('DVBench’s runner gives its model, its seed and its failures', async () => {
    const run = { model: 'kimi-k2.5', prompt_seed: 3 };
    const back = await load(
      'p.jsonl',
      jsonl(
        {
          question_id: '1',
          prediction: '<answer>B</answer>',
          raw_response: '<answer>B</answer>',
          status: 'ok',
          error: null,
          correct_labels: ['D'],
          run,
        },
        {
          question_id: '2',
          prediction: '',
          raw_response: '',
          status: 'error',
          error: { type: 'Timeout', message: 'Timed out.' },
          run,
        },
      ),
    );
    expect(back).toMatchObject({
      model: 'kimi-k2.5',
      seed: 3,
      answers: { 0: { kind: 'reply' }, 1: { kind: 'failed', message: 'Timed out.' } },
    });
    expect(said(back, 'warning')).toContain('or the seed (1 question): 1.');
  });

  test('the official rule takes the first column present, even when it is empty', async () => {
    const file = jsonl({ question_id: '1', prediction: null, raw_response: 'B' });
    expect(texts(await load('p.jsonl', file, 'official'))[0]).toBe('');
    expect(texts(await load('p.jsonl', file, 'standard'))[0]).toBe('B');
  });

  test('a failure sentence and a row without a prediction are not replies', async () => {
    const file = jsonl(
      { id: 1, prediction: 'Failed to obtain answer via API.' },
      { id: 2 },
      { id: 3, prediction: '' },
      { id: 4, prediction: 0 },
    );
    expect(texts(await load('p.jsonl', file))).toEqual(['failed', 'failed', '', '0']);
  });

  test('an lmms-eval sample without its question is known by the id in its metric', async () => {
    const file = jsonl(
      { doc_id: 0, filtered_resps: ['A'], videomme_perception_score: { question_id: '2' } },
      { doc_id: 1, filtered_resps: ['B'], lvb_acc: { id: '1' } },
    );
    expect(texts(await load('p.jsonl', file))).toEqual(['B', 'A', 'failed', 'failed']);
  });

  test('missing, duplicate and unknown ids are named', async () => {
    const back = await load('p.csv', 'id,prediction,status\n1,B,\n1,B,\n2,,error\n2,A,ok\nq9,A,');
    expect(texts(back)).toEqual(['B', 'A', 'failed', 'failed']);
    expect(said(back, 'warning')).toMatch(
      /Missing .*: 3, 4\.\n.*Unknown .*: q9\.\n.*Duplicate .*: 1, 2\./,
    );
    expect(said(back, 'error')).toBe('');
  });

  test.each([
    ['id,prediction\n1,B\n1,C', /row 3: Duplicate id 1: p.csv, row 2 has a different/],
    ['', /holds no predictions/],
    ['id,prediction\nx,B', /No row is about one of these questions.*with x; .*with 1, 2, 3, 4/],
    [
      'id,question,answer\n1,What does she hide?,B',
      /no "prediction" column.* Its columns are id, question, answer/,
    ],
    ['index,prediction\n0,B\n1,A\n2,3\n3,x', /no ids under "question_id"/],
    ['{"id": 1, "prediction": "B"}\n{"id": 2, "predi', /line 2: This line is not valid JSON/],
    [
      jsonl({ id: 1, prediction: 'B', prompt_seed: 0 }, { id: 2, prediction: 'B', prompt_seed: 1 }),
      /mixes prompt seeds/,
    ],
  ])('%j is an error', async (content, message) => {
    expect(said(await load('p.csv', content), 'error')).toMatch(message);
  });
});
