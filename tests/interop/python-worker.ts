import { spawn } from 'node:child_process';
import { basename } from 'node:path';
import { createInterface } from 'node:readline';
import { interopPython } from './python';

export interface PythonWorker {
  /** Calls one of the script's tasks. One call at a time. */
  ask<Result>(task: string, ...args: unknown[]): Promise<Result>;
  close(): void;
}

/** Starts a script that answers one JSON request a line. */
export async function startPythonWorker(
  script: string,
  env: Record<string, string>,
): Promise<PythonWorker> {
  const child = spawn(await interopPython(), [script], {
    env: { ...process.env, ...env },
    stdio: ['pipe', 'pipe', 'inherit'],
  });
  const replies = createInterface({ input: child.stdout })[Symbol.asyncIterator]();
  return {
    async ask(task, ...args) {
      child.stdin.write(`${JSON.stringify([task, ...args])}\n`);
      const reply = await replies.next();
      if (!reply.done) return JSON.parse(reply.value);
      throw new Error(`${basename(script)} stopped during "${task}"; its error is above.`);
    },
    close: () => void child.stdin.end(),
  };
}
