import { realpath } from 'node:fs/promises';
import { dirname } from 'node:path';
import { countOf } from '../base/wording';
import { tell, tellList } from '../hosts/node/caller';
import { UsageError } from '../hosts/node/errors';
import { buildReport } from '../reports/build-report';
import { labelOf, shardProblems, type Shard } from '../reports/merge/check-shards';
import { mergeShards } from '../reports/merge/merge-shards';
import { writeReport } from './finish-run';
import { loadResults } from './load-input';
import { EXIT, type ExitCode } from './terminal';

export async function mergeCommand(paths: string[], { out }: { out: string }): Promise<ExitCode> {
  await refuseToOverwrite(paths, out);
  const shards: Shard[] = [];
  const unread: string[] = [];
  for (const name of paths) {
    try {
      shards.push({ name, ...(await loadResults(name)) });
    } catch (error) {
      if (!(error instanceof UsageError)) throw error;
      unread.push(error.message);
    }
  }
  const problems = [...unread, ...(shards.length ? shardProblems(shards) : [])];
  if (problems.length) {
    tellList(problems.map((problem) => `error: ${problem}`));
    throw new UsageError('Nothing was merged.');
  }

  const merged = mergeShards(shards);
  await writeReport(merged, out);
  tellList(merged.run.notes.map((note) => `note: ${note}`));
  const unfinished = shards.flatMap((shard) => {
    const { failed, pending } = buildReport(shard).counts;
    const lack =
      failed + pending
        ? `no reply to ${countOf(failed + pending, 'question')}`
        : shard.metrics.find(({ error }) => error)?.error;
    return lack ? [`${labelOf(shard)} is incomplete: ${lack}`] : [];
  });
  if (!unfinished.length) return EXIT.complete;
  tellList(unfinished);
  tell('Repeat the command of each such shard, then merge again.');
  return EXIT.incomplete;
}

async function refuseToOverwrite(paths: string[], out: string): Promise<void> {
  const target = await realpath(out).catch(() => undefined);
  for (const path of target ? paths : []) {
    const real = await realpath(path).catch(() => '');
    if (real === target || (/\.(jsonl?|html)$/.test(real) && dirname(real) === target)) {
      throw new UsageError(`The merged report would replace ${path}. Choose another --out.`);
    }
  }
}
