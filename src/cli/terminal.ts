import { createInterface } from 'node:readline';
import type { Caller } from '../hosts/node/caller';

export const EXIT = { complete: 0, other: 1, badInput: 2, incomplete: 3 } as const;
export type ExitCode = (typeof EXIT)[keyof typeof EXIT];

const LOG_INTERVAL_MS = 10_000;

let progressShown = false;
let progressLoggedAtMs = -Infinity;

export const someoneIsWatching = (): boolean => !!process.stdin.isTTY && !!process.stderr.isTTY;

/** Packs and servers write some of what is printed, and a terminal would obey their escape codes. */
const asPlainText = (text: string): string => text.replace(/(?![\n\t])\p{Cc}/gu, '\uFFFD');

function clearProgress(): void {
  if (progressShown) process.stderr.write('\r\x1b[K');
  progressShown = false;
}

/** A result, on standard output. */
export function print(text: string): void {
  clearProgress();
  process.stdout.write(`${asPlainText(text)}\n`);
}

export function printJson(value: unknown): void {
  clearProgress();
  process.stdout.write(`${JSON.stringify(value, null, 2)}\n`);
}

/** Anything else, on standard error. */
export function printNote(text: string): void {
  clearProgress();
  process.stderr.write(`${asPlainText(text)}\n`);
}

/** Asks whoever is at the terminal. Anything but a yes is a no, as is the end of the input. */
async function confirm(question: string, signal: AbortSignal): Promise<boolean> {
  clearProgress();
  process.stderr.write(`${question} [y/N] `);
  for await (const line of createInterface({ input: process.stdin, signal })) {
    return /^y(es)?$/i.test(line.trim());
  }
  printNote('');
  return false;
}

/** One line that rewrites itself in a terminal, and an occasional line in a log. */
function printProgress(text: string): void {
  if (process.stderr.isTTY) {
    const line = asPlainText(text).slice(0, (process.stderr.columns || 80) - 1);
    process.stderr.write(`\r${line}\x1b[K`);
    progressShown = true;
  } else if (performance.now() - progressLoggedAtMs >= LOG_INTERVAL_MS) {
    progressLoggedAtMs = performance.now();
    printNote(text);
  }
}

export const terminal = (): Caller => ({
  hear: ({ kind, text }) => (kind === 'note' ? printNote(text) : printProgress(text)),
  confirm: someoneIsWatching() ? confirm : undefined,
});

/** Lines up the cells of each column. */
export function columns(rows: string[][]): string {
  const widthOf = (at: number): number =>
    rows.reduce((widest, row) => Math.max(widest, row[at]?.length ?? 0), 0);
  const widths = (rows[0] ?? []).map((_, at) => widthOf(at));
  const lines = rows.map((row) => row.map((cell, at) => cell.padEnd(widths[at] ?? 0)).join('  '));
  return lines.map((line) => line.trimEnd()).join('\n');
}
