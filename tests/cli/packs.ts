import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { onTestFinished } from 'vitest';
import { startProviderServer, type ProviderServerOptions } from '../support/provider-server';
import { root } from './command';

export const KEY = 'test-key-5f3a9c1e7b2d';

/** With this, any attempt to start a browser fails. */
export const NO_BROWSER = { THROUGHLINE_CHROMIUM: join(root, 'no-such-browser') };

export const clip = (name: string) => readFileSync(join(root, 'tests/fixtures/media', name));

/** Choice questions q1, q2… spread over three videos. A is right for the odd ones, B for the even. */
export function choiceTable(count: number) {
  const rows = Array.from(
    { length: count },
    (_, at) => `q${at + 1},ep${(at % 3) + 1},What of q${at + 1}?,red,blue,green,${'AB'[at % 2]}`,
  );
  return ['id,video,question,A,B,C,answer', ...rows].join('\n');
}

export const MIXED_TABLE = `id,video,type,dimension,question,A,B,answer
q1,ep1,choice,Plot,What of q1?,red,blue,A
q2,ep1,choice,Plot,What of q2?,red,blue,B
q3,ep2,open,Cast,What of q3?,,,a b c
q4,ep2,open,Cast,What of q4?,,,she hides the key
`;

export const idIn = ({ text }: { text: string }) => /What of (q\d+)/.exec(text)![1]!;

export async function serve(options?: ProviderServerOptions) {
  const server = await startProviderServer(options);
  onTestFinished(server.close);
  const run = `run pack --model compatible/test-model --base-url ${server.baseUrl()} --out out`;
  return { server, run, textRun: `${run} --inputs none` };
}
