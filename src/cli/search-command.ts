import type { Command } from 'commander';
import type { ExitCode } from './errors';

export function addSearchCommand(program: Command, finish: (code: ExitCode) => void): void {
  program.command('search').action(() => finish(1));
}
