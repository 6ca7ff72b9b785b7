import { expect, test } from 'vitest';
import '../../../../src/methods/pc-dcot/reason';
import { Evaluation } from '../../../../src/evaluation/evaluation';
import { planExperiment } from '../../../../src/evaluation/experiments/plan-experiment';
import { experimentCost } from '../../../../src/evaluation/experiments/joint-cost';
import { Tally } from '../../../../src/evaluation/tally';
import type { Run } from '../../../../src/evaluation/types';
import { buildReport } from '../../../../src/reports/build-report';
import { reportJson } from '../../../../src/reports/report-json';
import { IDENTITY, planOf, questionsOn, sourceOf } from '../../../support/experiment-cases';
import { faultSeeds } from '../../../support/faults';
import { FAULTS, World } from './world';

const MOST_SITTINGS = 100;

function runsOf(
  preset: string,
  videos: number,
  questionsEach: number,
  trials?: number,
  concurrency: number | null = 3,
): Run[] {
  const source = sourceOf(questionsOn(videos, questionsEach));
  const plan = planOf(preset, source, [{}], { concurrency, trials });
  return planExperiment(source, plan, IDENTITY).map(({ run }) => run);
}

const CASES = {
  'a direct run': runsOf('chains', 4, 5).slice(0, 1),
  'a run that finds its own pace': runsOf('chains', 12, 3, undefined, null).slice(0, 1),
  'a PC-DCoT run': runsOf('chains', 2, 3).slice(1, 2),
  'a direct run with trials': runsOf('chains', 3, 2, 3).slice(0, 1),
  'a PC-DCoT run with trials': runsOf('chains', 2, 1, 2).slice(1, 2),
  'an experiment whose conditions share steps': runsOf('chains', 2, 1),
};

/**
 * Resumes after each kill, retries the failures and raises the cap by `stepUsd` when it is reached,
 * as a person would, until nothing is left.
 */
async function finish(runs: Run[], world: World, tabs: number, stepUsd: number | null = null) {
  let maxCostUsd = stepUsd;
  const sitting = async () => {
    const { host, killed } = world.openTab();
    const stored = runs.map((run) => ({ run, answers: [...world.answersOf(run.id).values()] }));
    const evaluation = new Evaluation(stored, host);
    const work = async () => {
      const storedUsd = [...world.replies.values()].reduce((sum, r) => sum + r.costUsd!, 0);
      expect(await evaluation.spentUsd()).toBeGreaterThan(storedUsd - 1e-9);
      return evaluation.ask('all', { maxCostUsd });
    };
    const end = await Promise.race([work(), killed]);
    expect(world.billedUsd).toBeLessThanOrEqual(maxCostUsd ?? Infinity);
    if (end?.kind !== 'budget') return;
    world.happened.add('cap');
    maxCostUsd! += stepUsd!;
  };
  const isLeft = ({ id, questions }: Run) =>
    questions.some((question) => world.answersOf(id).get(question.id)?.kind !== 'reply');
  for (let sittings = 0; runs.some(isLeft); sittings++) {
    expect(sittings).toBeLessThan(MOST_SITTINGS);
    await Promise.all(Array.from({ length: tabs }, sitting));
  }
  return runs.map((run) => {
    const answers = run.questions.map(({ id }) => world.answersOf(run.id).get(id)!);
    const report = buildReport({ run, answers, metrics: [], errorLabels: [], possiblyBilled: 0 });
    const timeless = JSON.stringify(answers, (name, value) =>
      ['sentAtMs', 'durationMs'].includes(name) ? undefined : value,
    );
    return { report: reportJson(report), answers: JSON.parse(timeless) };
  });
}

test.each(Object.entries(CASES))(
  '%s ends as a clean one and keeps its cap, whatever the seed',
  async (_, runs) => {
    const { trials } = runs[0].settings;
    const calm = new World(undefined, trials);
    const clean = await finish(runs, calm, 1);
    expect(calm.billed).toBe(calm.replies.size);

    const happened = new Set<string>();
    for (const seed of faultSeeds('1-20')) {
      const world = new World(seed, trials);
      // Two tabs share the store but no budget, so only a tab on its own is capped.
      const [tabs, stepUsd] = seed % 2 ? [2, null] : [1, calm.billedUsd / 2];
      expect(await finish(runs, world, tabs, stepUsd), `seed ${seed}`).toEqual(clean);
      expect(world.happened.has('cap'), `seed ${seed}`).toBe(tabs === 1);
      expect([world.askedAgain, world.replies.size], `seed ${seed}`).toEqual([0, calm.billed]);
      expect(world.marks.size, `seed ${seed}`).toBeGreaterThanOrEqual(world.billed - calm.billed);
      for (const fault of world.happened) happened.add(fault);
    }
    if (faultSeeds('1-20').length >= 20)
      expect([...happened].sort()).toEqual([...FAULTS, 'cap'].sort());

    const tally = new Tally();
    for (const { answers } of clean) for (const answer of answers) tally.add(answer);
    const cost = experimentCost(clean);
    expect(tally.progress.cost).toEqual({ ...cost, knownUsd: expect.closeTo(cost.knownUsd, 9) });
  },
  120_000 + 3000 * faultSeeds('1-20').length,
);
