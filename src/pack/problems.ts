import type { Problem } from './types';

/** A question or a file was lost. */
export const error = (where: string, message: string): Problem => ({
  severity: 'error',
  where,
  message,
});

export const warning = (where: string, message: string): Problem => ({
  severity: 'warning',
  where,
  message,
});

/** Thrown for a row that cannot be used; whoever reads the table records it and goes on. */
export class RowError extends Error {}

/** A person's value in a message, on one line and cut short. */
export function quoted(value: string): string {
  const line = value.replace(/\s+/g, ' ');
  return `"${line.length > 80 ? `${line.slice(0, 79)}…` : line}"`;
}

export function encodingProblems(path: string, guessedEncoding: string | undefined): Problem[] {
  if (!guessedEncoding) return [];
  const message = `This file is not valid UTF-8, and was read as ${guessedEncoding}. If its letters look wrong, save it as UTF-8.`;
  return [warning(path, message)];
}
