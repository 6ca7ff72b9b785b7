import { execFile } from 'node:child_process';
import { mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { promisify } from 'node:util';
import { largePack } from './pack';

const COMMAND = resolve(import.meta.dirname, '../../../bin/throughline.js');
const TELL_USAGE = `data:text/javascript,process.on('exit', () => console.error('USAGE', JSON.stringify(process.resourceUsage())))`;

export interface CommandCost {
  name: string;
  cpuSeconds: number;
  peakMb: number;
}

export async function* commandCosts(times: number): AsyncGenerator<CommandCost> {
  const { pack, predictions } = await largePack(times);
  const folder = await mkdtemp(join(tmpdir(), 'throughline-large-'));
  const [guessed, scored] = [join(folder, 'guessed'), join(folder, 'scored')];
  const commands = [
    ['run', pack, '--model', 'baseline/random', '--out', guessed],
    ['score', pack, '--predictions', predictions, '--out', scored],
    ['compare', guessed, scored],
  ];
  try {
    for (const words of commands) {
      const name = `throughline ${words[0]}`;
      console.error(`${name}, at ${times} times SeriesBench`);
      const { stderr } = await promisify(execFile)(
        process.execPath,
        ['--import', TELL_USAGE, COMMAND, ...words],
        { cwd: folder },
      );
      const usage: NodeJS.ResourceUsage = JSON.parse(
        [...stderr.matchAll(/^USAGE (.*)/gm)].at(-1)![1]!,
      );
      yield {
        name,
        cpuSeconds: (usage.userCPUTime + usage.systemCPUTime) / 1e6,
        peakMb: usage.maxRSS / 1000,
      };
    }
  } finally {
    await rm(folder, { recursive: true, force: true });
  }
}
