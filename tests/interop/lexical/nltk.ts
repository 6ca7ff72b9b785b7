import { spawn } from 'node:child_process';
import { join } from 'node:path';
import { createInterface } from 'node:readline';
import { interopPython } from '../python';
import { nltkDataDir } from './wordnet-files';

export interface Nltk {
  /** Calls a function of `nltk_scores.py`. One call at a time. */
  ask<Result>(task: string, ...args: unknown[]): Promise<Result>;
  close(): void;
}

export async function startNltk(): Promise<Nltk> {
  const child = spawn(await interopPython(), [join(import.meta.dirname, 'nltk_scores.py')], {
    env: { ...process.env, NLTK_DATA: nltkDataDir() },
    stdio: ['pipe', 'pipe', 'inherit'],
  });
  const replies = createInterface({ input: child.stdout })[Symbol.asyncIterator]();
  return {
    async ask(task, ...args) {
      child.stdin.write(`${JSON.stringify([task, ...args])}\n`);
      const reply = await replies.next();
      if (reply.done) throw new Error(`NLTK stopped during "${task}"; its error is above.`);
      return JSON.parse(reply.value);
    },
    close: () => void child.stdin.end(),
  };
}
