// Installs the package as a stranger would, so it needs the npm registry.
import { execFileSync, spawn } from 'node:child_process';
import { cpSync, readdirSync, symlinkSync } from 'node:fs';
import { join, relative } from 'node:path';
import { pathToFileURL } from 'node:url';
import { expect, test } from 'vitest';
import { follow, newFolder, root } from '../cli/command';
import { choiceTable, clip, serve } from '../cli/packs';

const isFull = process.env.THROUGHLINE_INTEROP === 'full';
const NOT_SOURCE = ['.git', 'node_modules', 'dist', 'test-results'];

/** Without what `npm run` passes down, such as this checkout's own tools on the path. */
const env = {
  ...Object.fromEntries(
    Object.entries(process.env).filter(
      ([name]) => !/^npm_(?!config_(registry|cache|cafile))/.test(name),
    ),
  ),
  PATH: process.env.PATH!.replace(/[^:]*node_modules\/\.bin:/g, ''),
};

async function run(cwd: string, command: string, ...args: string[]) {
  const { code, stdout, stderr } = await follow(spawn(command, args, { cwd, env })).ended;
  expect(code, stdout + stderr).toBe(0);
  return stdout.trim();
}

/** Installing builds, and must not rewrite the `dist` that other tests are using. */
function copyOfSource() {
  const source = newFolder().path('throughline');
  const filter = (path: string) => !NOT_SOURCE.includes(relative(root, path));
  cpSync(root, source, { recursive: true, filter });
  return source;
}

function gitUrl() {
  const cwd = copyOfSource();
  const git = (line: string) => execFileSync('git', line.split(' '), { cwd, stdio: 'ignore' });
  git('init');
  git('add --all');
  git('-c user.name=Test -c user.email=test@example.invalid -c commit.gpgsign=false commit -m All');
  return `git+${pathToFileURL(cwd).href}`;
}

async function tarball() {
  const source = copyOfSource();
  symlinkSync(join(root, 'node_modules'), join(source, 'node_modules'));
  // The install from a git URL tests the script that builds.
  cpSync(join(root, 'dist'), join(source, 'dist'), { recursive: true });
  await run(source, 'npm', 'pack', '--ignore-scripts');
  return join(
    source,
    readdirSync(source).find((name) => name.endsWith('.tgz'))!,
  );
}

async function expectSampleRun(folder: ReturnType<typeof newFolder>, bin: string) {
  const throughline = (...args: string[]) => run(folder.path('.'), folder.path(bin), ...args);
  const { server } = await serve();
  const flags = `--model compatible/test --base-url ${server.baseUrl()} --frames 2 --limit 3`;
  await throughline('run', await throughline('sample'), ...flags.split(' '), '--out', 'out');
  expect(folder.report()).toMatchObject({ complete: true, counts: { total: 3 } });
  expect(folder.predictions().map((line) => line.frame_times_s.length)).toEqual([2, 2, 2]);

  // Only FFmpeg opens this one.
  folder.write('old/questions.csv', choiceTable(1));
  folder.write('old/ep1.avi', clip('b-frames.avi'));
  await throughline('run', 'old', ...flags.split(' '), '--out', 'old-out');
  expect(folder.predictions('old-out')[0].frame_times_s).toEqual([1, 3]);
}

const PROGRAM = `
import { readPack, SAMPLE_PACK, scorePredictions, type Pack } from 'throughline';
const pack: Pack = await readPack(SAMPLE_PACK);
const content = pack.questions
  .map(({ id, answer }) => [id, answer.kind === 'text' ? answer.text : answer.indices.map((at) => 'ABCDEF'[at]).join(';')])
  .map(([id, prediction]) => JSON.stringify({ id, prediction }))
  .join('\\n');
const { report } = await scorePredictions(pack, { name: 'right.jsonl', content });
// @ts-expect-error An accuracy is no text, and the types must know that.
const wrong: string = report.accuracy.value;
console.log(report.complete, wrong);
`;

async function expectLocalInstall(specifier: string) {
  const folder = newFolder({ 'package.json': '{ "type": "module" }', 'program.ts': PROGRAM });
  await run(folder.path('.'), 'npm', 'install', '--no-audit', specifier);
  await expectSampleRun(folder, 'node_modules/.bin/throughline');
  const tsc = join(root, 'node_modules/.bin/tsc');
  await run(folder.path('.'), tsc, '--strict', '--module', 'nodenext', 'program.ts');
  expect(await run(folder.path('.'), 'node', 'program.js')).toBe('true 1');
}

test('from npm pack, the command runs the sample and a typed program scores it', async () => {
  await expectLocalInstall(await tarball());
});

test('from a git URL, a global install runs the sample', async () => {
  const folder = newFolder();
  const prefix = ['--prefix', folder.path('global')];
  await run(folder.path('.'), 'npm', 'install', '--global', ...prefix, '--no-audit', gitUrl());
  await expectSampleRun(folder, 'global/bin/throughline');
});

test.runIf(isFull)('from a git URL, a project gets the command and the library', async () => {
  await expectLocalInstall(gitUrl());
});
