import { cpSync, existsSync, readdirSync, utimesSync } from 'node:fs';
import { Socket } from 'node:net';
import { join } from 'node:path';
import { expect, onTestFinished, test, vi } from 'vitest';
import { stepOf, tellColourStory } from '../support/colour-story';
import { figuresOf, IN_USE, sortedNumbersIn, unzipped } from '../support/released-work';
import { newFolder, root } from './command';
import { NO_BROWSER, serve } from './packs';

/**
 * A stored reply's key names its server's port, which may be taken on this machine, so every
 * connection to that port goes to the test's own server instead.
 */
async function serverAt(port: number) {
  const { server } = await serve();
  const { connect } = Socket.prototype;
  const moved = vi.spyOn(Socket.prototype, 'connect').mockImplementation(function (...args) {
    const [options] = args.flat();
    if (Number(options.port) === port) options.port = server.port;
    return connect.apply(this, args);
  });
  onTestFinished(() => moved.mockRestore());
  return { server, baseUrl: `http://127.0.0.1:${port}/v1` };
}

/** The folder in which release 0.1's command was run, and a way to repeat its commands. */
async function releasedFolder() {
  const { server, baseUrl } = await serverAt(24052);
  const files = await unzipped('command.zip');
  const folder = newFolder(files);
  // A fresh mark of a request counts as that of a process which is still waiting for it.
  for (const name of Object.keys(files)) {
    if (name.startsWith('store/attempts/')) utimesSync(folder.path(name), 1000, 1000);
  }
  cpSync(join(IN_USE, 'packs'), folder.path('.'), { recursive: true });

  async function run(command: string) {
    const { code, stderr } = await folder.run(command);
    expect(code, stderr).toBe(0);
  }
  const repeat = (pack: string, model: string, flags: string) =>
    run(`run ${pack} --model compatible/${model} --base-url ${baseUrl} --store store ${flags}`);
  const answered = (out: string) =>
    folder.predictions(out).filter(({ status }) => status === 'answered');
  return { server, folder, run, repeat, answered };
}

const holding = (rows: object[]) =>
  expect.arrayContaining(rows.map((row) => expect.objectContaining(row)));

test("release 0.1's store answers the same run without a request", async () => {
  const { server, baseUrl } = await serverAt(24051);
  const folder = newFolder({}, NO_BROWSER);
  const released = join(root, 'tests/fixtures/formats/release-0.1');
  cpSync(join(released, 'store'), folder.path('store'), { recursive: true });
  cpSync(join(released, 'mapped-pack.zip'), folder.path('pack/mapped-pack.zip'));
  const run = `run pack --model compatible/test-model --base-url ${baseUrl} --inputs none`;

  expect((await folder.run(`${run} --out out --store store`)).code).toBe(0);
  expect(server.log).toEqual([]);
  expect(folder.report().counts).toMatchObject({ answered: 6, correct: 1 });
  expect(folder.predictions().at(-1).raw_response).toBe('A test reply');
});

test('a run that release 0.1 left half done asks only the rest', async () => {
  const { server, folder, repeat, answered } = await releasedFolder();
  const before = answered('half');
  expect(before).toHaveLength(2);

  await repeat('plain', 'half', '--frames 3 --concurrency 1 --out half');
  expect(sortedNumbersIn(server.requests)).toEqual([2, 3, 5]);
  expect(answered('half')).toEqual(holding(before));
  expect(folder.report('half')).toMatchObject({ complete: true, cost: { possibly_billed: 1 } });
});

test('its PC-DCoT run goes on at the step that failed', async () => {
  const { server, folder, repeat, answered } = await releasedFolder();
  server.options.respond = tellColourStory;
  const [{ raw_response, correct, trace }] = answered('chain');

  await repeat(
    'story',
    'chain',
    '--method pc-dcot --frames 12 --retrieval-model model --out chain',
  );
  expect(server.requests.map(stepOf)).toEqual(['answer']);
  expect(folder.predictions('chain')[0]).toMatchObject({ raw_response, correct, trace });
});

test('its experiment is finished in the same --out', async () => {
  const { server, folder, run, answered } = await releasedFolder();
  const [whole, half] = ['1-compatible-experiment-q-only', '2-compatible-experiment-q-s'].map(
    (name) => `experiment/${name}`,
  );
  const [figures, before] = [figuresOf(folder.report(whole)), answered(half)];

  await run('run plain --experiment experiment.json --out experiment');
  expect(sortedNumbersIn(server.requests)).toEqual([4, 5]);
  expect(folder.report(whole)).toMatchObject(figures);
  expect(answered(half)).toEqual(holding(before));
  expect(folder.read('experiment/scores.md')).toContain('5 questions on 2 videos');
  expect(existsSync(folder.path('experiment/unfinished'))).toBe(false);
});

test.each([
  ['clips', '--frames 3', [1, 2]],
  ['rolling', '--inputs subtitles', [1, 2]],
  ['worded', '--inputs subtitles', [1, 4]],
])(
  'of its run on the %s pack, only what is now asked otherwise is bought again',
  async (pack, flags, changed) => {
    const { server, folder, repeat } = await releasedFolder();
    const earlier = folder.read(`${pack}-out/run.json`);
    await repeat(pack, pack, `${flags} --out ${pack}-out`);
    expect(sortedNumbersIn(server.requests)).toEqual(changed);
    const [kept] = readdirSync(folder.path(`${pack}-out/.earlier`));
    expect(folder.read(`${pack}-out/.earlier/${kept}/run.json`)).toBe(earlier);
  },
);
