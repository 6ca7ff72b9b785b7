import { join } from 'node:path';
import type { Command } from 'commander';
import { pageFolder } from './loopback-server';
import { print } from './terminal';

export const sampleFolder = (): string => join(pageFolder(), 'sample');

export function addSampleCommand(program: Command): void {
  program
    .command('sample')
    .description('print the path of the sample pack')
    .allowExcessArguments(false)
    .action(() => print(sampleFolder()));
}
