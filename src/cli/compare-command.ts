import type { Command } from 'commander';
import type { ExitCode } from './errors';

export function addCompareCommand(program: Command, finish: (code: ExitCode) => void): void {
  program.command('compare').action(() => finish(1));
}
