import { describe, expect, test } from 'vitest';
import { sum } from '../../../src/base/averages';
import { reorderOptions } from '../../../src/pack/question';
import { buildReport } from '../../../src/reports/build-report';
import { accuracyFigure } from '../../../src/reports/figures';
import {
  againstKey,
  agreementOf,
  distributions,
  peopleAhead,
} from '../../../src/studies/distribution';
import { paperOf } from '../../../src/studies/paper';
import { peopleRun } from '../../../src/studies/people-runs';
import { planRating, withCurrentScores } from '../../../src/studies/plan-rating';
import { ratingResults } from '../../../src/studies/rating-results';
import { besideSheet } from '../../../src/studies/result-sheets';
import { reviewedAccuracy, typedAnswers } from '../../../src/studies/review';
import { questionsIn, stepsOf } from '../../../src/studies/steps';
import { tidyTable } from '../../../src/studies/tidy-table';
import {
  answered,
  failed,
  metric,
  question,
  results,
  textQuestion,
} from '../../support/report-cases';
import { marked, packWith, sent, STUDY_ID, studyOn } from './cases';

describe('people beside a model', () => {
  const questions = [
    question({ id: 'easy' }),
    question({ id: 'disputed' }),
    textQuestion('exact', 'heron', { id: 'bird' }),
    question({ id: 'unseen', video: 'w' }),
  ];
  const study = studyOn(packWith(questions), { design: { conditions: ['full', 'muted'] } });
  const skipped = { viewings: [{ video: 1, watchedPercent: 0, skipped: true }] };
  const returns = [
    sent('A', { 0: [1], 1: [0], 2: 'Heron.' }, skipped),
    sent('B', { 0: [1], 1: [0], 2: 'a hern' }, { finished: false }),
    sent('C', { 0: [2], 1: [1], 2: '' }, skipped),
    sent('D', { 3: [1] }, { condition: 'muted' }),
  ];
  const run = peopleRun(study, returns, 'full')!;
  const people = marked(run);
  const model = marked(
    results(
      [reorderOptions(questions[0]!, [3, 2, 1, 0]), ...questions.slice(1)],
      [
        answered('easy', 'A'),
        failed('disputed'),
        answered('bird', 'A Hern'),
        answered('unseen', 'B'),
      ],
    ),
  );

  test('a skipped video is not marked, and conditions stay apart', () => {
    const { accuracy, complete } = buildReport(run);
    expect(accuracy).toMatchObject({ value: expect.closeTo(4 / 9), n: 3, participants: 3 });
    expect(complete).toBe(true);
    expect(run.run.notes.join(' ')).toMatch(/1 participant stopped early.*2 participants skipped/);
  });

  test('a comparison uses the questions that both answered, and says how many', () => {
    const [row] = besideSheet(people, [{ ...model, name: 'm' }], new Map()).rows;
    expect(row).toMatchObject(['m', 2, { value: 0 }, { value: 0.5 }, { value: 0.5 }]);
  });

  test('the model’s pick is found by its text when its options were shuffled', () => {
    const all = distributions(people.rows, model.rows);
    expect(all[0]!.bars.map(({ people }) => people)).toEqual([0, 2, 1, 0]);
    expect(all[0]!.bars.find((bar) => bar.isModelsPick)!.text).toBe('Nothing at all');
    const ids = (list: typeof all) => list.map(({ people }) => people.question.id);
    expect(ids(peopleAhead(all))).toEqual(['easy']);
    // On the bird, one of the two who are wrong passed.
    expect(ids(againstKey(all))).toEqual(['disputed']);
  });

  test('agreement leaves out a pass', () => {
    // B B C, A A B and heron hern: 1 - 7 × 6 / (64 - 16).
    expect(agreementOf(people.rows)).toEqual({ alpha: expect.closeTo(0.125), units: 3 });
  });

  test('one verdict serves a person and a model, and leaves the strict score', () => {
    const typed = typedAnswers([...people.rows, ...model.rows], 0);
    expect(typed).toHaveLength(1);
    const verdicts = new Map([[typed[0]!.key, true]]);
    expect(reviewedAccuracy(people.rows, verdicts).value).toBeCloseTo(5 / 9);
    expect(reviewedAccuracy(model.rows, verdicts).value).toBeCloseTo(2 / 3);
    expect(accuracyFigure(people.rows).value).toBeCloseTo(4 / 9);

    const { columns, rows } = tidyTable(study, returns, verdicts);
    const cells = ['status', 'correct', 'correct_reviewed'].map((name) => columns.indexOf(name));
    const of = (id: string) =>
      rows.filter((row) => row.includes(id)).map((row) => cells.map((at) => row[at]));
    expect(of('bird').slice(0, 3)).toEqual([
      ['answered', 1, 1],
      ['answered', 0, 1],
      ['passed', 0, 0],
    ]);
    expect(of('unseen').slice(0, 2)).toEqual([
      ['video_skipped', null, null],
      ['not_reached', null, null],
    ]);

    // Someone who types the tags that models are asked for gets the same verdict.
    const tagged = returns.map((each) => ({
      ...each,
      answers: each.answers.map((answer) =>
        answer.given === 'a hern' ? { ...answer, given: '<answer>a hern</answer>' } : answer,
      ),
    }));
    expect(tagged).not.toEqual(returns);
    const reviewed = (table: { rows: unknown[][] }) => table.rows.map((row) => row[cells[2]!]);
    expect(reviewed(tidyTable(study, tagged, verdicts))).toEqual(reviewed({ rows }));
  });
});

describe('ratings', () => {
  const questions = [0, 1, 2, 3].map((at) =>
    textQuestion('open', 'ref', { id: `q${at}`, video: `v${at % 2}` }),
  );
  const runOf = (id: string, replies: string[], metrics: ReturnType<typeof metric>[] = []) =>
    marked(
      results(
        questions,
        replies.map((text, at) => answered(`q${at}`, text)),
        { metrics },
      ),
      id,
    );
  const runs = [
    runOf('one', ['same', 'good', 'fine', 'extra']),
    runOf('two', ['same', 'poor', '']),
  ];
  const study = planRating(
    runs,
    { id: STUDY_ID, title: '', seed: 1, consent: '', mostQuestions: null },
    0,
  );
  const rating = study.rating!;
  const rater = (name: string, marks: Record<string, number>) =>
    sent(
      name,
      Object.fromEntries(
        Object.entries(marks).map(([text, mark]) => [
          rating.items.findIndex((item) => item.answer === text),
          [mark - 1],
        ]),
      ),
    );
  const returns = [
    rater('A', { same: 3, good: 5, fine: 4, poor: 2 }),
    rater('B', { same: 3, good: 4 }),
  ];

  test('the same words are rated once, on the questions that all answered, in each rater’s order', () => {
    expect(rating.items.map(({ answer }) => answer).sort()).toEqual([
      'fine',
      'good',
      'poor',
      'same',
    ]);
    const paper = paperOf(study);
    expect(JSON.stringify(paper)).not.toMatch(/"one"|"two"|test-model/);
    const orders = [...'ABCD'].map((who) =>
      questionsIn(stepsOf(paper, { condition: 'full', videos: [] }, who)).join(),
    );
    expect(new Set(orders).size).toBeGreaterThan(1);
  });

  test('means are on the same questions, and an unusable reply counts as 1', () => {
    expect(ratingResults(study, rating, returns).means).toMatchObject([
      {
        label: 'compatible/test-model (run one)',
        mean: { value: expect.closeTo(11.5 / 3), n: 3 },
        unusable: 0,
      },
      { mean: { value: 2, n: 3 }, unusable: 1 },
    ]);
    const early = ratingResults(study, rating, returns.slice(1)).means;
    expect(early.map(({ mean }) => [mean.value, mean.n])).toEqual([
      [3, 1],
      [3, 1],
    ]);
  });

  test.each([[returns], [returns.slice(1)]])('the CSV gives the same means %#', (given) => {
    const { columns, rows } = tidyTable(study, given, new Map());
    const [run, value, weight] = ['run_id', 'rating', 'weight'].map((it) => columns.indexOf(it));
    const means = ['one', 'two'].map((id) => {
      const own = rows.filter((row) => row[run] === id);
      return sum(own.map((row) => row[value] * row[weight])) / sum(own.map((row) => row[weight]));
    });
    expect(means).toEqual(
      ratingResults(study, rating, given).means.map(({ mean }) => expect.closeTo(mean.value)),
    );
  });

  test('a judge that is added later is correlated, but only on the words that were rated', () => {
    const judge = metric('judge', { q0: ['same', 4], q1: ['good', 2], q2: ['changed', 5] });
    const later = withCurrentScores(study, rating, [
      runOf('one', ['same', 'good', 'changed'], [judge]),
    ]);
    expect(ratingResults(study, later, returns).correlations).toEqual([
      { metric: 'judge', n: 2, spearman: -1, kendall: -1, pearson: -1 },
    ]);
  });
});
