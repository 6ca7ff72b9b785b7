// Times building and exporting a report: npx tsx scripts/bench-report.ts [QUESTIONS]
import { buildReport } from '../src/reports/build-report';
import { exportFiles } from '../src/reports/export-files';
import { DVBENCH_CLOSED } from '../src/reports/groups';
import { median } from '../src/reports/statistics';
import { readReply } from '../src/scoring/read-reply';
import {
  answered,
  question,
  reply,
  results,
  textQuestion,
  videoLasting,
} from '../tests/support/report-cases';

const count = Number(process.argv[2] ?? 1000);
const videos = Array.from({ length: Math.ceil(count * 0.3) }, (_, at) =>
  videoLasting(`v${at}`, 20 + ((at * 37) % 600)),
);
const questions = Array.from({ length: count }, (_, at) =>
  question({
    id: `q${at}`,
    video: videos[at % videos.length]!.id,
    dimension: DVBENCH_CLOSED[at % 4],
    tags: { chart_type: `chart ${at % 15}`, chart_reas_type: `kind ${at % 10}` },
  }),
);
const reasoning = 'A guard passes the door, and she waits until he has gone. '.repeat(8);
const fresh = () =>
  results(
    questions,
    questions.map(({ id }, at) => answered(id, `${reasoning}The answer is ${'ABCD'[at % 3]}.`)),
    { pack: { benchmark: 'dvbench' }, videos },
  );

function time(label: string, work: () => unknown): void {
  const timesMs = Array.from({ length: 9 }, () => {
    const before = process.cpuUsage();
    work();
    const { user, system } = process.cpuUsage(before);
    return (user + system) / 1000;
  });
  console.log(`${label}: ${median(timesMs).toFixed(1)} ms of CPU (median of 9)`);
}

const stored = fresh();
const report = buildReport(stored);
time(`Build, reading ${count} replies`, () => buildReport(fresh()));
time('Build again', () => buildReport(stored));
time('Export the three files', () => exportFiles(report));

// Models get stuck in loops, and the reader must not slow down faster than a reply grows.
for (const loop of [
  ' ',
  '*',
  '1',
  'A ',
  'A, ',
  'A. x\n',
  'Wait, ',
  'The answer is ',
  '<answer>',
  '<answer>A</answer> ',
  'the key ',
  '一',
]) {
  const looping = reply(loop.repeat(100_000 / loop.length) + 'x');
  time(`Read 100,000 characters of ${JSON.stringify(loop)}`, () =>
    [question(), textQuestion('exact', '7')].map((asked) => readReply(asked, looping, 'standard')),
  );
}
