import { spawn, type ChildProcess } from 'node:child_process';
import { once } from 'node:events';
import { mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { tmpdir } from 'node:os';
import { dirname, join, resolve } from 'node:path';
import { PassThrough } from 'node:stream';
import { onTestFinished, vi } from 'vitest';

export const root = resolve(import.meta.dirname, '../..');
const bin = join(root, 'bin/throughline.js');

export type Environment = Record<string, string | undefined>;

/** A module of the built package. An import would have Vite rewrite all its megabytes. */
export const built = (name: string) => createRequire(import.meta.url)(join(root, 'dist/cli', name));

/** A developer's own keys, proxy and model hub stay out of the tests. */
export const cleanEnvironment: Environment = Object.fromEntries(
  Object.entries(process.env).filter(([name]) => !/_API_(KEY|TOKEN)$|_proxy$|^HF_/i.test(name)),
);

/** A process with these takes its pipes for a terminal. */
export const AT_A_TERMINAL = `--import=${new URL('at-a-terminal.js', import.meta.url)}`;

export interface Ended {
  code: number | null;
  stdout: string;
  stderr: string;
}

export interface Started {
  child: ChildProcess;
  ended: Promise<Ended>;
  /** Resolves once the command has written this to either stream. */
  says(pattern: RegExp): Promise<RegExpExecArray>;
}

export function follow(child: ChildProcess): Started {
  onTestFinished(() => void child.kill('SIGKILL'));
  const output = { stdout: '', stderr: '' };
  for (const name of ['stdout', 'stderr'] as const) {
    child[name]!.setEncoding('utf8').on('data', (text) => {
      output[name] += text;
      child.emit('output');
    });
  }
  const ended = once(child, 'close').then(([code]) => ({ code, ...output }));
  async function says(pattern: RegExp) {
    for (;;) {
      const match = pattern.exec(output.stdout + output.stderr);
      if (match) return match;
      const end = await Promise.race([once(child, 'output').then(() => undefined), ended]);
      if (end) throw new Error(`It ended without saying ${pattern}:\n${end.stderr}`);
    }
  }
  return { child, ended, says };
}

const SIGNALS = ['SIGINT', 'SIGTERM', 'SIGHUP'] as const;
let turn: Promise<unknown> = Promise.resolve();

/**
 * Runs the built command in this process, since starting one costs ten times as much as most
 * commands. Each has the process's folder, environment and streams to itself, so they take turns.
 */
function runHere(args: string[], cwd: string, env: Environment, typed?: string): Promise<Ended> {
  let restore: (() => void) | undefined;
  // One that hangs must not hold up the next test.
  onTestFinished(() => {
    restore?.();
    turn = Promise.resolve();
  });
  async function run() {
    const { runProgram } = built('program.js');
    const before = { cwd: process.cwd(), env: process.env, isTTY: process.stderr.isTTY };
    const listeners = SIGNALS.flatMap((signal) => process.listeners(signal));
    const output = { stdout: '', stderr: '' };
    const spies = (['stdout', 'stderr'] as const).map((name) =>
      vi.spyOn(process[name], 'write').mockImplementation((text) => !!(output[name] += text)),
    );
    const isTTY = (process.stderr.isTTY = typed !== undefined);
    const stdin = Object.assign(new PassThrough().end(typed), { isTTY });
    spies.push(vi.spyOn(process, 'stdin', 'get').mockReturnValue(stdin));
    process.chdir(cwd);
    process.env = env;
    restore = () => {
      restore = undefined;
      for (const spy of spies) spy.mockRestore();
      process.chdir(before.cwd);
      process.env = before.env;
      process.stderr.isTTY = before.isTTY;
      for (const signal of SIGNALS) {
        for (const listener of process.listeners(signal)) {
          if (!listeners.includes(listener)) process.off(signal, listener);
        }
      }
    };
    const code = await runProgram(args).finally(() => restore?.());
    return { code, ...output };
  }
  return (turn = turn.then(run));
}

/** A folder outside the repository in which one test runs the built command. */
export function newFolder(files: Record<string, string | Uint8Array> = {}, env: Environment = {}) {
  const cwd = mkdtempSync(join(tmpdir(), 'throughline test '));
  onTestFinished(() => rmSync(cwd, { recursive: true, force: true, maxRetries: 3 }));
  const path = (name: string) => resolve(cwd, name);
  const read = (name: string) => readFileSync(path(name), 'utf8');

  function write(name: string, content: string | Uint8Array) {
    mkdirSync(dirname(path(name)), { recursive: true });
    writeFileSync(path(name), content);
  }
  for (const [name, content] of Object.entries(files)) write(name, content);

  const listOf = (args: string | string[]) => (typeof args === 'string' ? args.split(' ') : args);
  const envWith = (more?: Environment) => ({ ...cleanEnvironment, ...env, ...more });

  /** In a process of its own: for signals, locks, crashes and whatever is read only once. */
  const start = (args: string | string[], more?: Environment) =>
    follow(spawn(process.execPath, [bin, ...listOf(args)], { cwd, env: envWith(more) }));

  const runApart = (args: string | string[], more?: Environment) => start(args, more).ended;

  /** In this process, unless it has options for Node. A string is split at its spaces. */
  const run = (args: string | string[], more?: Environment) =>
    (more?.NODE_OPTIONS ?? env.NODE_OPTIONS)
      ? runApart(args, more)
      : runHere(listOf(args), cwd, envWith(more));

  return {
    path,
    read,
    write,
    start,
    runApart,
    run,
    /** As if at a terminal, where someone answers a question with `typed`. */
    runWatched: (args: string, typed = '') => runHere(listOf(args), cwd, envWith(), typed),
    report: (out = 'out') => JSON.parse(read(`${out}/report.json`)),
    predictions: (out = 'out') =>
      read(`${out}/predictions.jsonl`)
        .split('\n')
        .filter(Boolean)
        .map((line) => JSON.parse(line)),
  };
}
