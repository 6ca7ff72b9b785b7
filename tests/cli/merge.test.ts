import { cpSync, existsSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { newFolder, root } from './command';
import { choiceTable, idIn, serve } from './packs';

const OLD = join(root, 'tests/fixtures/reports/release-0.1');
const undated = ({ run, ...report }) => ({ ...report, id: run.id });

test('shards run at once by several processes merge into the report of a single run', async () => {
  const { server, run } = await serve({ respond: (request) => 'AB'[idIn(request).length % 2] });
  // The questions go round the videos, so the pack's order cannot be guessed from the shards'.
  const table = `${choiceTable(11)}\nq12,ep1,What of q12?,,,,她把钥匙藏了起来\nq13,ep2,What of q13?,,,,钥匙`;
  const folder = newFolder({
    'pack/q.csv': table,
    'pack/ep2.srt': '1\n00:00:01,000 --> 00:00:02,000\nHi.\n',
  });
  const command = `${run} --inputs subtitles --shuffle --seed 3 --store store`;
  // There are three videos, so the fourth shard is empty.
  const shards = await Promise.all(
    [1, 2, 3, 4].map((at) => folder.runApart(`${command} --shard ${at}/4 --out s${at}`)),
  );
  expect(shards.map(({ code }) => code)).toEqual([0, 0, 0, 0]);
  expect(server.requests).toHaveLength(13);
  expect(folder.predictions('s2').map((line) => line.question_id)).toEqual([
    'q2',
    'q5',
    'q8',
    'q11',
    'q13',
  ]);

  const [merged] = await Promise.all([
    folder.run('merge s3 s1 s4 s2/run.json --out merged'),
    folder.run(command),
  ]);
  expect(merged.code, merged.stderr).toBe(0);
  expect(server.requests).toHaveLength(13);
  expect(undated(folder.report('merged'))).toEqual(undated(folder.report()));
  expect(folder.read('merged/predictions.jsonl')).toBe(folder.read('out/predictions.jsonl'));

  folder.write('pack/q.csv', table.replace('What of q1?', 'What of q1 now?'));
  await folder.run(`${command} --shard 2/4 --max-tokens 99 --out odd`);
  const refusals = {
    's1 s2 s4': 'Shard 3/4 is missing',
    's1 s2 s3 s4 s1': 'Shard 1/4 is given more than once',
    's1 odd s3 s4':
      /odd \(shard 2\/4\) does not match: max_tokens is 99, but 4096 in s1[^]*odd .* hash of the whole run’s questions/,
    's1 out': 'out is not a shard',
    's1 s2 s3 lost': /lost cannot be read[^]*Shard 4\/4 is missing/,
  };
  for (const [folders, message] of Object.entries(refusals)) {
    const { code, stderr } = await folder.run(`merge ${folders} --out no`);
    expect([code, existsSync(folder.path('no'))]).toEqual([2, false]);
    expect(stderr).toMatch(message);
  }
  expect((await folder.run('merge s1 s2 s3 s4 --out s1/')).stderr).toContain('would replace s1');
});

test('an unfinished shard gives an incomplete report, and is named', async () => {
  const { textRun } = await serve({
    respond: (request) => (idIn(request) === 'q2' ? { error: 'bad-request' } : 'A'),
  });
  const folder = newFolder({ 'pack/q.csv': choiceTable(6) });
  await Promise.all([1, 2].map((at) => folder.run(`${textRun} --shard ${at}/2 --out s${at}`)));
  const { code, stderr } = await folder.run('merge s1 s2 --out out');
  expect(code).toBe(3);
  expect(stderr).toContain('s2 (shard 2/2) is incomplete: no reply to 1 question');
  expect(folder.report()).toMatchObject({ complete: false, counts: { total: 6, failed: 1 } });
});

test('shards that were rebuilt from their reports merge into the report that their release gave', async () => {
  const folder = newFolder();
  cpSync(OLD, folder.path('.'), { recursive: true });
  const { code, stderr } = await folder.run('merge shard-2 shard-1 --out out');
  expect(code, stderr).toBe(0);
  const { run: _, ...expected } = folder.report('whole');
  expect(folder.report()).toMatchObject(expected);
  expect(folder.predictions()).toMatchObject(folder.predictions('whole'));
  expect(JSON.parse(folder.read('out/run.json')).answers[0].prompt).toContain('The door is open.');
});

test('a folder without a run file is refused with the step that gives it one', async () => {
  const folder = newFolder();
  cpSync(OLD, folder.path('.'), { recursive: true });
  rmSync(folder.path('whole/run.json'));
  expect(await folder.run('merge whole --out no')).toMatchObject({
    code: 2,
    stderr: expect.stringMatching(/whole holds no run\.json.*score PACK --predictions/),
  });

  await folder.run('score pack --predictions whole/predictions.jsonl --out out');
  const { counts, accuracy } = folder.report('whole');
  expect(folder.report()).toMatchObject({ counts, accuracy });
  expect((await folder.run('compare out shard-1')).code).toBe(0);
});
