import type { Command } from 'commander';
import type { ExitCode } from './errors';

export function addMergeCommand(program: Command, finish: (code: ExitCode) => void): void {
  program.command('merge').action(() => finish(1));
}
