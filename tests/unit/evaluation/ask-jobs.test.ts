import { describe, expect, it, vi } from 'vitest';
import { askJobs } from '../../../src/evaluation/ask-jobs';
import type { RunJob } from '../../../src/evaluation/job';
import type { AnswerRecord } from '../../../src/evaluation/types';
import type { Ask, AskOutcome } from '../../../src/providers/types';
import {
  answered,
  failed,
  MODEL,
  question,
  reply,
  results,
  videoLasting,
} from '../../support/report-cases';
import { chargedUsd, charges } from '../../../src/evaluation/spending';

const replying = (text: string, fields = {}): AskOutcome => ({
  kind: 'reply',
  reply: reply(text, fields),
  cached: false,
});

/** Twelve questions on two videos. */
function jobWith(ask: Ask, change: Partial<RunJob> = {}) {
  const questions = Array.from({ length: 12 }, (_, at) =>
    question({ id: `q${at}`, video: `v${at % 2}` }),
  );
  const videos = [videoLasting('v0', 10), videoLasting('v1', 10)];
  const { run } = results(questions, [], {
    videos,
    settings: { inputs: ['frames'], concurrency: 1 },
  });
  const saved: AnswerRecord[] = [];
  const loadFrames = vi.fn(async () => []);
  const saveAnswer = async (answer: AnswerRecord) => void saved.push(answer);
  const job = {
    run,
    model: MODEL,
    questions,
    earlier: new Map(),
    ask,
    loadFrames,
    saveAnswer,
    ...change,
  };
  return { job, saved, loadFrames };
}

describe('askJobs', () => {
  it('decodes each video once for all its questions', async () => {
    const { job, saved, loadFrames } = jobWith(async ({ parts: [frames] }) => {
      if (frames?.kind === 'frames') await frames.load();
      return replying('B');
    });
    expect(await askJobs([job])).toEqual({ kind: 'finished' });
    expect(saved).toHaveLength(12);
    expect(loadFrames).toHaveBeenCalledTimes(2);
  });

  it('fails the questions of a missing video without asking them', async () => {
    const ask = vi.fn(async () => replying('B'));
    const { job, saved } = jobWith(ask);
    job.run.videos[1] = { id: 'v1', cues: [], problem: 'It is missing.' };
    await askJobs([job]);
    expect(ask).toHaveBeenCalledTimes(6);
    expect(saved).toContainEqual(failed('q1', 'It is missing.'));
  });

  it('stops when an answer cannot be saved', async () => {
    const ask = vi.fn(async () => replying('B'));
    const { job } = jobWith(ask, { saveAnswer: () => Promise.reject(new Error('Disk full')) });
    expect(await askJobs([job])).toMatchObject({
      kind: 'fatal',
      message: expect.stringContaining('Disk full'),
    });
    expect(ask.mock.calls.length).toBeLessThanOrEqual(2);
  });

  it('keeps a paid reply when its second try fails, and its cost when that succeeds', async () => {
    const earlier = new Map([['q0', answered('q0', 'Hm', { finish: 'truncated', costUsd: 0.5 })]]);
    const again = async (outcome: AskOutcome) => {
      const { job, saved } = jobWith(async () => outcome, { earlier });
      const end = await askJobs([{ ...job, questions: job.questions.slice(0, 1) }]);
      return { saved, end };
    };
    expect(await again({ kind: 'failed', message: 'No.' })).toEqual({
      saved: [],
      end: { kind: 'finished', secondTryFailure: 'No.' },
    });
    expect((await again(replying('B'))).saved).toMatchObject([
      { replacedCostUsd: 0.5, replaced: [{ costUsd: 0.5 }] },
    ]);
  });

  it('pauses once for early cut-offs, and goes to the end when resumed', async () => {
    const { job, saved } = jobWith(async () => replying('Hm', { finish: 'truncated' }));
    expect(await askJobs([job])).toEqual({ kind: 'cut-off' });
    const earlier = new Map(saved.map((answer) => [answer.questionId, answer]));
    const questions = job.questions.filter(({ id }) => !earlier.has(id));
    expect(await askJobs([{ ...job, earlier, questions }])).toEqual({ kind: 'finished' });
    expect(saved).toHaveLength(12);
  });
});

it('counts interrupted requests and unpriced replies towards a cap', () => {
  const answers = [
    answered('a', '', { costUsd: 1 }),
    answered('b', '', { costUsd: 3 }),
    answered('c', ''),
    failed('d'),
  ];
  const all = charges(answers);
  expect(chargedUsd(all, { possiblyBilled: 2 })).toBe(1 + 3 + 3 * 3);
  expect(chargedUsd(all, { possiblyBilled: 2, reservedUsd: [10] })).toBe(1 + 3 + 2 * 3 + 10);
});

it('keeps what was reserved, though no reply has a known cost', () => {
  expect(chargedUsd([], { possiblyBilled: 2, reservedUsd: [0.5, 0.25] })).toBe(0.75);
  const unpriced = charges([answered('a', '', { reservedUsd: 2 })]);
  expect(chargedUsd(unpriced, { possiblyBilled: 0 })).toBe(2);
});
