import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { aboutOf } from '../../../src/authoring/project';
import { readProjectFile } from '../../../src/authoring/project-file';
import {
  otherQuestions,
  readExperimentFile,
} from '../../../src/evaluation/experiments/experiment-file';
import { readLessonFiles } from '../../../src/lessons/lesson-file';
import { readLessonCode } from '../../../src/lessons/lesson-link';
import { buildReport } from '../../../src/reports/build-report';
import { exportFiles } from '../../../src/reports/export-files';
import { readFolder } from '../../../src/reports/read-folder';
import { readRunFile } from '../../../src/reports/run-file';
import { readAdapterFile } from '../../../src/retrieval/adapter/adapter-file';
import { collect } from '../../../src/studies/collect';
import { openHostedStudy } from '../../../src/studies/hosted-study';
import { readInvitation } from '../../../src/studies/invitation';
import { readOrganiserFile } from '../../../src/studies/organiser-file';
import { paperOf } from '../../../src/studies/paper';
import { writeCode } from '../../../src/studies/return-code';
import { readStudyFile } from '../../../src/studies/study-file';
import { packOf } from '../../support/pack-files';

const FOLDER = join(import.meta.dirname, '../../fixtures/formats/release-0.1');
const bytes = (name: string) => new Uint8Array(readFileSync(join(FOLDER, name)));
const text = (name: string) => new TextDecoder().decode(bytes(name));
const open = (read, name: string) => read(name, bytes(name));
const FIRST = {
  text: 'Test: which colour comes first?',
  options: ['red', 'blue'],
  answer: { kind: 'options', indices: [0] },
};

test.each(['pack.zip', 'mapped-pack.zip'])('%s', async (name) => {
  const pack = await packOf({ [name]: bytes(name) });
  expect(pack.problems.filter(({ severity }) => severity === 'error')).toEqual([]);
  expect(pack.title).toBe('Test colours');
  expect(pack.questions).toHaveLength(6);
  expect(pack.questions[0]).toMatchObject(FIRST);
  expect(pack.videos.map(({ file }) => file.kind)).toEqual(['found', 'found', 'found']);
  expect(pack.subtitleFiles[0].cues).toEqual([
    { startSeconds: 1, endSeconds: 2, text: 'Test subtitle one.' },
  ]);
  expect(pack.series[0].characters).toMatchObject([{ name: 'Test Bea', portrait: { size: 122 } }]);
  expect(pack.spans).toHaveLength(4);
});

test('an output folder still gives the scores and predictions that were published', async () => {
  const read = async (name: string) => bytes(name === 'run.json' ? name : `reports/${name}`);
  const files = exportFiles(buildReport(await readFolder('out', read)));
  const written = (wanted: string) => files.find(({ name }) => name === wanted).text;
  const { counts, accuracy, metrics } = JSON.parse(text('reports/report.json'));
  expect(counts).toMatchObject({ total: 6, correct: 1 });
  expect(JSON.parse(written('report.json'))).toMatchObject({ counts, accuracy, metrics });
  const lines = (jsonl: string) =>
    jsonl
      .trim()
      .split('\n')
      .map((line) => JSON.parse(line));
  expect(lines(written('predictions.jsonl'))).toMatchObject(
    lines(text('reports/predictions.jsonl')),
  );
});

test('experiment.json', async () => {
  const saved = await open(readExperimentFile, 'experiment.json');
  expect(saved.plan.models).toMatchObject([{ settings: { model: 'test-model' } }]);
  expect(saved.plan.inputSettings.map(({ inputs }) => inputs)).toEqual([
    ['frames'],
    ['frames', 'subtitles'],
  ]);
  expect(otherQuestions(saved, (await open(readRunFile, 'run.json')).run)).toBeUndefined();
});

test('adapter.json', async () => {
  const adapter = await readAdapterFile('adapter.json', new Blob([bytes('adapter.json')]));
  expect(adapter).toMatchObject({ id: 'adapter-1d62e93d6c13', label: 'Test colours' });
  expect(adapter.maps.text).toHaveLength(12);
});

test('a studio project', async () => {
  const project = await open(readProjectFile, 'test.studio.json');
  expect(aboutOf(project).title).toBe('Test colours');
  const questions = [...project.items.values()].map((item) => item.text);
  expect(questions).toHaveLength(7);
  expect(questions).toContain('Test: an unfinished question?');
  expect([project.videos.size, project.spans.size, project.characters.size]).toEqual([3, 4, 1]);
});

const links = JSON.parse(text('links.json'));

test('a lesson, by file and by link', async () => {
  const lesson = { title: 'Test lesson', items: [{ note: 'Test note.', question: FIRST }] };
  const file = new Blob([bytes('test.lesson.zip')]);
  expect(await readLessonFiles([{ path: 'test.lesson.zip', file }])).toMatchObject({
    lesson,
    carriesVideos: true,
  });
  const code = links.lesson.split('code=')[1];
  expect(await readLessonCode(code, () => expect.unreachable())).toMatchObject({ lesson, lost: 0 });
});

test("a study's files and links all name one paper, which the return answers", async () => {
  const { study, codes, reviews } = await open(readOrganiserFile, 'test.organiser.json');
  expect(study.questions[0]).toMatchObject(FIRST);
  expect([...reviews.values()]).toMatchObject([{ accepted: true }]);
  const paper = paperOf(study);

  const file = await readStudyFile('test.tlstudy', new Blob([bytes('test.tlstudy')]));
  expect(file.paper.questions).toEqual(paper.questions);
  expect((await file.media.video(0)).size).toBeGreaterThan(1000);

  const [link, projector] = await Promise.all(
    [links.study, links.projector].map((route) => readInvitation(route.split('/').at(-1))),
  );
  const fetch = async () => new Response(bytes('mapped-pack.zip'));
  const hosted = await openHostedStudy(link, new URL('https://class.example/'), { fetch });
  expect(hosted.paper).toEqual(paper);
  expect(projector).toMatchObject({ kind: 'room', paper: { design: { id: paper.design.id } } });

  const { accepted } = collect([{ name: 'return.txt', text: text('return.txt') }], {
    paper,
    held: [],
    removed: [],
    titles: new Map(),
  });
  expect(accepted.map(writeCode)).toEqual(codes);
  expect(accepted[0].answers.map(({ given }) => String(given)).sort()).toEqual([
    ...['1', '1'],
    ...Array(4).fill('Test answer'),
  ]);
});
