import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import type { ReceivedRequest } from '../../support/provider-server';

export const file = (name: string, content: string | Buffer) => ({
  name,
  mimeType: '',
  buffer: Buffer.from(content),
});

/** A short clip whose pictures encode their own time. */
export const clip = (name: string, fixture = 'b-frames.mp4') =>
  file(name, readFileSync(join(import.meta.dirname, '../../fixtures/media', fixture)));

/** Questions "Number 1?" to "Number N?", to which B is right, shared in turn between the videos. */
export function numberedTable(count: number, videos = ['one', 'two']) {
  const rows = Array.from({ length: count }, (_, at) => {
    const dimension = at < count / 2 ? 'Plot' : 'Scene';
    return `q${at + 1},${videos[at % videos.length]},Number ${at + 1}?,red,green,blue,B,${dimension}`;
  });
  return file('questions.csv', ['id,video,question,A,B,C,answer,dimension', ...rows].join('\n'));
}

export const numberedPack = (count: number) => [
  numberedTable(count),
  clip('one.mp4'),
  clip('two.webm', 'vp9.webm'),
];

export const numberOf = ({ text }: ReceivedRequest) => Number(/Number (\d+)\?/.exec(text)![1]);

export const sortedNumbers = (requests: ReceivedRequest[]) =>
  requests.map(numberOf).sort((a, b) => a - b);

export const jsonLines = (name: string, rows: object[]) =>
  file(name, rows.map((row) => JSON.stringify(row)).join('\n'));
