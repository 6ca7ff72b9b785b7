import { existsSync, readdirSync, rmSync } from 'node:fs';
import { setTimeout as sleep } from 'node:timers/promises';
import { expect, test } from 'vitest';
import { seededFraction } from '../../src/base/seeded';
import {
  FaultRun,
  faultSeeds,
  HANGS,
  soundReply,
  whenClosed,
  withoutHistory,
  type Waiting,
} from '../support/faults';
import { AT_A_TERMINAL, newFolder } from './command';
import { choiceTable, idIn, MIXED_TABLE, NO_BROWSER, serve } from './packs';

const numberOf = (request) => Number(idIn(request).slice(1));
/** Unless it has a terminal, the command gives up five seconds after a Ctrl-C. */
const onSmallDisk = {
  NODE_OPTIONS: `${AT_A_TERMINAL} --import=${new URL('full-disk.js', import.meta.url)}`,
};

function setUp(questions: number) {
  const folder = newFolder({ 'pack/questions.csv': choiceTable(questions) }, NO_BROWSER);
  const storedTexts = async () =>
    (existsSync(folder.path('store/replies')) ? readdirSync(folder.path('store/replies')) : [])
      .filter((name) => name.endsWith('.json'))
      .map((name) => JSON.parse(folder.read(`store/replies/${name}`)).value.text);
  return { folder, storedTexts };
}

test.each(faultSeeds('1'))('fault run %i ends as a clean run does', async (seed) => {
  const { server, textRun } = await serve({ respond: (request) => soundReply(numberOf(request)) });
  const { folder, storedTexts } = setUp(64);
  // With more at a time, the questions would run out before every fault had had its turn.
  const priced = `${textRun} --price 2,10 --max-cost 50 --concurrency 4`;
  expect((await folder.run(`${priced} --out clean`)).code).toBe(0);

  const run = new FaultRun(server, seed, { numberOf, storedTexts });
  const command = `${priced} --store store --timeout 1`;
  let started = folder.start(command);
  async function killAndResume() {
    started.child.kill('SIGKILL');
    await started.ended;
    started = folder.start(command);
  }
  const hang = (name: keyof typeof HANGS) => (waiting: Waiting) => {
    waiting.answer(HANGS[name]);
    run.replyToAllWaiting();
    return whenClosed(waiting);
  };
  await run.play({
    hang: hang('hang'),
    'hanging body': hang('hanging body'),
    async 'kill just after a reply is stored'(waiting) {
      waiting.reply();
      for (let tries = 1000; tries-- && !(await run.isStored(waiting));) await sleep(1);
      await killAndResume();
    },
    async 'kill while replies arrive'(waiting) {
      waiting.reply();
      run.replyToAllWaiting();
      await sleep(10 * seededFraction(seed, 'kill'));
      await killAndResume();
    },
  });
  void run.replyToTheRest();
  // On a busy machine a sound reply can miss the one second too, and fail its question.
  if ((await started.ended).code) await folder.run(`${priced} --store store`);

  expect(run.happened).toHaveLength(12);
  expect(folder.read('out/predictions.jsonl')).toBe(folder.read('clean/predictions.jsonl'));
  expect(withoutHistory(folder.report())).toEqual(withoutHistory(folder.report('clean')));
  expect(run.askedAgain).toEqual([]);
  expect(run.wasted).toBeGreaterThanOrEqual(7);
  expect(folder.report().cost.possibly_billed).toBeGreaterThanOrEqual(run.wasted);
});

test('on a full disk the command waits before it pays, and holds what has arrived', async () => {
  const { folder, storedTexts } = setUp(6);
  const { server, textRun } = await serve({
    respond({ index }) {
      if (index === 2) folder.write('free-bytes', '0');
      return 'A';
    },
  });
  const command = `${textRun} --store store --concurrency 1`;

  folder.write('free-bytes', '100000');
  const first = folder.start(command, onSmallDisk);
  await first.says(/The disk that holds store is full/);
  expect(server.requests).toEqual([]);
  rmSync(folder.path('free-bytes'));

  await server.waitForRequests(3);
  first.child.kill('SIGINT');
  await first.says(/Stopping/);
  await sleep(300);
  expect([first.child.exitCode, (await storedTexts()).length]).toEqual([null, 2]);
  rmSync(folder.path('free-bytes'));
  expect((await first.ended).code).toBe(3);
  expect([server.requests.length, (await storedTexts()).length]).toEqual([3, 3]);

  expect((await folder.run(command)).code).toBe(0);
  expect([server.requests.length, folder.report().cost.possibly_billed]).toEqual([6, 0]);
});

test('a judge’s reply is held through a Ctrl-C too', async () => {
  const { folder, storedTexts } = setUp(0);
  folder.write('pack/questions.csv', MIXED_TABLE);
  folder.write('answers.csv', 'question_id,prediction\nq3,a x c\n');
  const { server } = await serve({ respond: () => (folder.write('free-bytes', '0'), '5') });
  const judge = `--metrics judge --judge-model compatible/judge --judge-base-url ${server.baseUrl()}`;
  const command = `score pack --predictions answers.csv --out out --store store ${judge}`;
  const started = folder.start(command, onSmallDisk);
  await started.says(/The disk that holds store is full/);
  started.child.kill('SIGINT');
  await started.says(/Stopping/);
  await sleep(300);
  rmSync(folder.path('free-bytes'));
  await started.ended;
  expect(await storedTexts()).toEqual(['5']);
});
