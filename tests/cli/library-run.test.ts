import { spawn } from 'node:child_process';
import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { expect, test, vi } from 'vitest';
import { built, cleanEnvironment, follow, newFolder, root } from './command';
import { choiceTable, clip, idIn, KEY, MIXED_TABLE, serve } from './packs';

const LIBRARY = pathToFileURL(join(root, 'dist/cli/library.js')).href;
const { InputError, readPack, runPack } = built('library.js');

const packOf = (content: string) => readPack({ name: 'questions.csv', content });
const TEXT_ONLY = { inputs: [] };

test('a run that the library or the command began is finished by the other', async () => {
  const stop = new AbortController();
  const respond = () => (server.requests.length === 3 && stop.abort(), 'A');
  const { server, textRun } = await serve({ key: KEY, respond });
  const files = { 'pack/questions.csv': choiceTable(24) };
  const folder = newFolder(files, { THROUGHLINE_API_KEY: KEY });
  const pack = await readPack(folder.path('pack'));
  const events = [];
  const options = {
    ...{ ...TEXT_ONLY, model: 'compatible/test-model', baseUrl: server.baseUrl(), apiKey: KEY },
    ...{ store: folder.path('out/.store'), concurrency: 1, price: [1, 2] },
    onEvent: (event) => events.push(event),
  };

  const begun = await runPack(pack, { ...options, signal: stop.signal });
  expect(begun.report).toMatchObject({ complete: false, coverage: { scored: 3 } });
  expect(events.slice(-2)).toMatchObject([
    { kind: 'progress', settled: 3, total: 24, failed: 0, costUsd: expect.closeTo(0, 2) },
    { kind: 'note', text: 'The run was interrupted.' },
  ]);
  const command = `${textRun} --concurrency 1 --price 1,2`;
  expect((await folder.runApart(`${command} --pilot`)).stderr).toContain('replies to 3 of 24');
  expect(server.requests.length).toBeGreaterThan(3);
  const finished = await runPack(pack, options);
  expect(server.requests.map(idIn).sort()).toEqual(pack.questions.map(({ id }) => id).sort());

  expect((await folder.run(command)).code).toBe(0);
  expect(server.requests).toHaveLength(24);
  expect(finished.report).toEqual(folder.report());
  expect(finished.predictions).toEqual(folder.predictions());
});

test('a function shares replies with no other, unless it is given the same name', async () => {
  const [pack, store] = [await packOf(choiceTable(3)), newFolder().path('store')];
  let calls = 0;
  const always = (letter: string) => () => (calls++, letter);
  const accuracyOf = async (model, modelName?: string) =>
    (await runPack(pack, { ...TEXT_ONLY, model, modelName, store })).report.accuracy.value;

  const [a, b] = [always('A'), always('B')];
  expect(await accuracyOf(a)).toBeCloseTo(2 / 3);
  expect(await accuracyOf(b)).toBeCloseTo(1 / 3);
  expect([await accuracyOf(a), calls]).toEqual([expect.closeTo(2 / 3), 6]);
  await accuracyOf(always('A'), 'first');
  await accuracyOf(always('A'), 'first');
  expect([await accuracyOf(b, 'second'), calls]).toEqual([expect.closeTo(1 / 3), 12]);
});

test('a function that throws, hangs or returns no text fails its question only', async () => {
  const replies = {
    q1: () => 'A',
    q2: () => Promise.reject(new Error('Out of memory')),
    q3: () => ({ text: 'A' }),
    q4: () => new Promise(() => {}),
  };
  const model = ({ prompt }) => replies[idIn({ text: prompt })]();
  const scored = await runPack(await packOf(choiceTable(4)), { ...TEXT_ONLY, model, timeout: 1 });
  expect(scored.report).toMatchObject({ complete: false, accuracy: { value: 1, n: 1 } });
  expect(scored.predictions.map(({ error }) => error)).toEqual([
    undefined,
    ...[/Out of memory/, /must return the reply's text/, /within 1 s/].map((text) =>
      expect.stringMatching(text),
    ),
  ]);
});

test('a bad option or pack is refused before anything is asked, and a forecast asks nothing', async () => {
  const [pack, model] = [await packOf(MIXED_TABLE), vi.fn(() => 'A')];
  for (const [options, message] of [
    [{ maxcost: 1 }, /no option "maxcost"/],
    [{ frameSize: 0 }, /'frameSize' argument '0' is invalid. Give a whole number/],
    [{ frames: 4, fps: 1 }, /'fps' cannot be used with option 'frames'/],
    [{ maxCost: 1 }, /what a function costs is unknown/],
    [{ model: undefined }, /Give a model/],
  ]) {
    const refusal = await runPack(pack, { model, ...options }).catch((error) => error);
    expect(refusal).toBeInstanceOf(RangeError);
    expect(refusal.message).toMatch(message);
  }
  const faulty = await packOf(`${MIXED_TABLE}q5,ep1,choice,Plot,Which?,red,blue,Z\n`);
  await expect(runPack(faulty, { model })).rejects.toThrow(InputError);

  const onEvent = vi.fn();
  await runPack(pack, { ...TEXT_ONLY, model, forecast: true, onEvent });
  expect(onEvent.mock.lastCall[0].text).toMatch(/^Forecast: 4 requests/);
  expect(model).not.toHaveBeenCalled();
});

test('a program is given frames, and ends by itself with nothing printed or left behind', async () => {
  const { server } = await serve();
  const folder = newFolder({
    'pack/questions.csv': MIXED_TABLE,
    'pack/ep1.mp4': clip('b-frames.mp4'),
    'ep2.mp4': clip('five-frames.mp4'),
    'tmp/.keep': '',
    'program.mjs': `import { readFileSync } from 'node:fs';
      import { readPack, runPack } from '${LIBRARY}';
      const pack = await readPack(['pack', { name: 'ep2.mp4', content: readFileSync('ep2.mp4') }]);
      const model = ({ parts }) => {
        const { frames } = parts.find(({ kind }) => kind === 'frames');
        const handlers = ['SIGINT', 'SIGTERM', 'SIGHUP'].flatMap((name) => process.listeners(name));
        return [frames.length, frames[0].jpeg[0], handlers.length].join(' ');
      };
      await runPack({ ...pack, questions: pack.questions.slice(1) }, { model, frames: 3, out: 'out' });
      await runPack(pack, { model: 'compatible/m', baseUrl: '${server.baseUrl()}', inputs: [] });`,
  });
  const env = { ...cleanEnvironment, TMPDIR: folder.path('tmp') };
  const child = spawn(process.execPath, ['program.mjs'], { cwd: folder.path('.'), env });
  expect(await follow(child).ended).toEqual({ code: 0, stdout: '', stderr: '' });
  expect(folder.predictions().map((row) => row.raw_response)).toEqual(Array(3).fill('3 255 0'));
  expect(server.requests).toHaveLength(4);
  expect(readdirSync(folder.path('tmp'))).toEqual(['.keep']);
});

test('the declarations type a run, and name every flag', async () => {
  const { default: ts } = await import('typescript');
  const folder = newFolder();
  const help = (await folder.run('run --help')).stdout;
  const names = [...help.matchAll(/^ {2}--([a-z-]+)/gm)]
    .map(([, flag]) => flag.replace(/-(.)/g, (_, letter) => letter.toUpperCase()))
    .filter((name) => !['experiment', 'diagnose'].includes(name));
  expect(names).toContain('maxCost');
  const types = JSON.stringify(join(root, 'dist/cli/types/library/index.js'));
  folder.write(
    'use.mts',
    `import { readPack, runPack, type RunOptions } from ${types};
    export const names: (keyof RunOptions)[] = ${JSON.stringify(names)};
    const { report } = await runPack(await readPack('pack'), {
      model: ({ prompt, parts }) => prompt + parts[0].kind,
      onEvent: (event) => event.kind === 'progress' && event.settled,
    });
    export const isComplete: boolean = report.complete;
    // @ts-expect-error A model returns text.
    await runPack(await readPack('pack'), { model: () => 1 });`,
  );
  const options = { strict: true, module: 'nodenext', target: 'es2022', types: [] };
  const program = ts.createProgram([folder.path('use.mts')], {
    ...ts.convertCompilerOptionsFromJson(options, '.').options,
    skipDefaultLibCheck: true,
  });
  expect(ts.getPreEmitDiagnostics(program).map(({ messageText }) => messageText)).toEqual([]);
});
