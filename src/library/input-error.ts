import { SettingsError } from '../evaluation/settings';
import { onBehalfOf, type RunEvent } from '../hosts/node/caller';
import { UsageError } from '../hosts/node/errors';
import { error } from '../pack/problems';
import type { Pack, Problem } from '../pack/types';

/** A file must change before it can be used. Each problem names the file, the row and the cause. */
export class InputError extends Error {
  override readonly name = 'InputError';

  constructor(readonly problems: Problem[]) {
    const lines = problems.slice(0, 5).map(({ where, message }) => `${where}: ${message}`);
    if (problems.length > lines.length) lines.push(`And ${problems.length - lines.length} more.`);
    super(lines.join('\n'));
  }
}

export function refuse(file: string, cause: string): never {
  throw new InputError([error(file, `This cannot be read: ${cause}.`)]);
}

export function requireUsable(pack: Pack, skipErrors: boolean | undefined): void {
  if (!skipErrors) throwErrors(pack.problems);
  if (!pack.questions.length) throw new InputError([error(pack.title, 'It has no questions.')]);
}

export function throwErrors(problems: Problem[]): void {
  const errors = problems.filter(({ severity }) => severity === 'error');
  if (errors.length) throw new InputError(errors);
}

const inOptionNames = (message: string): string =>
  message.replace(/(?<![\w/-])--([a-z][a-z-]*)(?: <[^>]+>)?/g, (_, flag: string) =>
    flag.replace(/-(.)/g, (_, letter: string) => letter.toUpperCase()),
  );

/** Does work for a program, to which the command's complaint about a flag is one about an option. */
export const forProgram = <Result>(
  onEvent: ((event: RunEvent) => void) | undefined,
  work: () => Promise<Result>,
): Promise<Result> =>
  onBehalfOf({ hear: (event) => onEvent?.(event) }, work).catch((thrown: unknown) => {
    const isUsage = thrown instanceof UsageError || thrown instanceof SettingsError;
    throw isUsage ? new RangeError(inOptionNames(thrown.message)) : thrown;
  });
