import { expect, test } from 'vitest';
import { AT_A_TERMINAL, newFolder } from './command';
import { choiceTable, clip, KEY, MIXED_TABLE, NO_BROWSER, serve } from './packs';

const QUESTION = 'Go on? [y/N]';
const withPack = (table = choiceTable(4)) => newFolder({ 'pack/questions.csv': table }, NO_BROWSER);

test('at a terminal a dear run waits for a yes, and a script does not', async () => {
  const { server, textRun } = await serve();
  const folder = withPack();
  const dear = `${textRun} --price 0,100000`;
  const declined = await folder.runWatched(dear, '\n');
  expect(declined.stderr).toContain(QUESTION);
  expect([declined.code, declined.stderr]).toEqual([2, expect.stringContaining('cost $8.00')]);
  expect(server.requests).toEqual([]);

  const waiting = folder.start(dear, { NODE_OPTIONS: AT_A_TERMINAL });
  await waiting.says(/Go on\? \[y\/N\]/);
  waiting.child.stdin.write('y\n');
  expect((await waiting.ended).code).toBe(0);
  expect((await folder.run(`${dear} --store second`)).code).toBe(0);
  expect((await folder.runWatched(`${textRun} --price 1,1 --store third`)).code).toBe(0);
  expect(server.requests).toHaveLength(12);
});

test('many videos start before the last is checked, unless the cost may need a yes', async () => {
  const { server, run } = await serve();
  const names = Array.from({ length: 12 }, (_, at) => `ep${at}`);
  const rows = names.map((name) => `${name},${name},What of ${name}?,red,blue,A`);
  const folder = newFolder({
    'pack/questions.csv': ['id,video,question,A,B,answer', ...rows].join('\n'),
    ...Object.fromEntries(names.map((name) => [`pack/${name}.webm`, clip('vp9.webm')])),
    'pack/ep5.webm': 'no video',
  });
  const small = `${run} --frames 1 --frame-size 64`;
  const dear = await folder.runWatched(`${small} --price 0,100000`, 'n\n');
  expect(dear.stderr).toContain(QUESTION);
  expect(dear.stderr).toContain('Forecast: 11 requests');
  expect(server.requests).toEqual([]);

  server.options.respond = () => 'A';
  const { stderr } = await folder.runWatched(`${small} --price 1,1 --store new`);
  expect(stderr).toMatch(/Forecast: 12 requests[^]*11 videos that are not checked yet/);
  expect(stderr).toContain('1 question without a usable video');
  expect(server.requests.map(({ images }) => images.length)).toEqual(Array(11).fill(1));
  expect(folder.report().counts).toMatchObject({ correct: 11, failed: 1 });
});

test('a dear judge waits for a yes too, and a no leaves the rest of the report', async () => {
  const { server, textRun } = await serve();
  const folder = withPack(MIXED_TABLE);
  const judged = `${textRun} --metrics judge --judge-model compatible/judge --judge-price 0,100000`;
  const { code, stderr } = await folder.runWatched(judged, 'n\n');
  expect([code, stderr]).toEqual([3, expect.stringContaining(QUESTION)]);
  expect(server.requests.map(({ model }) => model)).toEqual(Array(4).fill('test-model'));
  expect(folder.report().complete).toBe(true);
});

test('an overrun of the cap is stated, also when the command is repeated', async () => {
  const usage = { inputTokens: 50, outputTokens: 482_000 };
  const { textRun } = await serve({ respond: () => ({ text: 'A', usage }) });
  const folder = withPack();
  const overrun = 'The cost of $4.82 is $3.82 over the cap of $1.00.';
  for (let sitting = 0; sitting < 2; sitting++) {
    const { stdout } = await folder.run(`${textRun} --price 0,10 --max-cost 1`);
    expect(stdout).toContain(overrun);
    expect(folder.read('out/report.json')).toContain(overrun);
    expect(folder.read('out/report.html')).toContain(overrun);
  }
});

test('requests that may have been billed never show as costing nothing', async () => {
  const { server, textRun } = await serve({ respond: () => ({ fault: 'hang' }) });
  const folder = withPack(choiceTable(1));
  const started = folder.start(`${textRun} --price 0,10 --max-tokens 1000`);
  await server.waitForRequests(1);
  started.child.kill('SIGKILL');
  await started.ended;
  server.options.respond = () => ({ error: 'no-credit' });
  const { stdout } = await folder.run(`${textRun} --price 0,10 --max-tokens 1000`);
  expect(stdout).toMatch(/Cost +Up to \$0\.01 for 1 possibly billed request/);
  expect(folder.read('out/report.html')).toContain('Up to $0.01 for 1 possibly billed request');
  expect(folder.report().cost).toMatchObject({ answers: { usd: null }, possibly_billed: 1 });
});

test('--price-list prices a model that the bundled list lacks, and refuses what is no list', async () => {
  const id = 'gemini-9-flash';
  const models = [{ id, match: { equals: id }, prices: { input_mtok: 0, output_mtok: 1000 } }];
  const list = JSON.stringify([{ id: 'google', name: 'Google', api_pattern: 'none', models }]);
  const { server } = await serve({
    respond: () => ({ text: 'A', usage: { inputTokens: 50, outputTokens: 10 } }),
  });
  const folder = newFolder(
    { 'pack/questions.csv': choiceTable(4), list, bad: '[]' },
    { ...NO_BROWSER, GEMINI_API_KEY: KEY },
  );
  const run = `run pack --model gemini/${id} --base-url ${server.baseUrl('gemini')} --inputs none --max-cost 100 --out out`;
  const [unlisted, bad] = [await folder.run(run), await folder.run(`${run} --price-list bad`)];
  expect([unlisted.code, bad.code, server.requests.length]).toEqual([2, 2, 0]);
  expect(unlisted.stderr).toContain('try --price-list latest');
  expect(bad.stderr).toContain('--price-list: That is not a genai-prices list');
  expect((await folder.runApart(`${run} --price-list list`)).code).toBe(0);
  expect(folder.report().cost.answers.usd).toBeCloseTo(0.04, 9);
});
