import { readFileSync, truncateSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { built, newFolder, root } from './command';
import { MIXED_TABLE, NO_BROWSER } from './packs';

const library = built('library.js');
const { InputError, readPack, readSubtitles, scoreBert, scoreLexical } = library;
const { scorePredictions, scoreReply, SAMPLE_PACK } = library;

const table = (content = MIXED_TABLE) => ({ name: 'questions.csv', content });
const ANSWERS = 'id,prediction\nq1,The answer is A.\nq2,A\nq3,a b d\nq4,she conceals the key\n';
const answers = (content = ANSWERS) => ({ name: 'answers.csv', content });

test('the exported names stay', () => {
  expect(Object.keys(library).sort()).toEqual([
    ...['InputError', 'SAMPLE_PACK', 'generatePack', 'readPack', 'readSubtitles', 'runPack'],
    ...['scoreBert', 'scoreLexical', 'scorePredictions', 'scoreReply'],
  ]);
});

test('scorePredictions gives what the command writes, from disk and from memory', async () => {
  const folder = newFolder({ 'questions.csv': MIXED_TABLE, 'answers.csv': ANSWERS });
  const command = 'score questions.csv --predictions answers.csv --out out';
  expect((await folder.run(command, NO_BROWSER)).code).toBe(0);
  const written = folder.report();

  for (const [questions, predictions] of [
    [folder.path('questions.csv'), folder.path('answers.csv')],
    [[table()], { name: 'answers.csv', content: Buffer.from(ANSWERS) }],
  ]) {
    const scored = await scorePredictions(await readPack(questions), predictions);
    expect(scored.report.accuracy).toMatchObject({ value: 0.5, n: 2 });
    expect(scored.report).toEqual({
      ...written,
      run: { ...written.run, created_at: expect.any(String) },
    });
    expect(scored.predictions).toEqual(folder.predictions());
    expect(scored.html).toContain('she conceals the key');
  }
});

test('a pack with a bad row is scored only on request', async () => {
  const pack = await readPack(table(`${MIXED_TABLE}q5,ep1,choice,Plot,Which?,red,blue,Z\n`));
  const refusal = await scorePredictions(pack, answers()).catch((error) => error);
  expect(refusal).toBeInstanceOf(InputError);
  expect(refusal.problems).toMatchObject([{ where: expect.stringMatching(/questions.csv.*6/) }]);
  const { report } = await scorePredictions(pack, answers(), { skipErrors: true });
  expect(report.counts.total).toBe(4);
});

test('a missing prediction leaves the report incomplete, and is not wrong', async () => {
  const { report } = await scorePredictions(
    await readPack(table()),
    answers('id,prediction\nq1,A'),
  );
  expect(report).toMatchObject({ complete: false, accuracy: { value: 1, n: 1 } });
});

test('bad input is named', async () => {
  const pack = await readPack(table());
  await expect(readPack('nowhere')).rejects.toThrow(/^nowhere: This cannot be read: there is no/);
  await expect(scorePredictions(pack, 'none.jsonl')).rejects.toThrow(InputError);
  await expect(scorePredictions(pack, answers('a,b\n1,2'))).rejects.toThrow(/answers.csv/);
  await expect(readSubtitles({ name: 'a.srt', content: 'Hello' })).rejects.toThrow(/^a.srt: /);
  await expect(scoreBert([], { model: 'bert' })).rejects.toThrow(/roberta-large.*not "bert"/);
  expect(() => scoreReply(pack.questions[0], 'A', { scoring: 'Official' })).toThrow(/"Official"/);
});

test('a file past its limit is refused before it is read', async () => {
  const folder = newFolder({ 'huge.srt': '', 'huge.csv': '' });
  // Sparse files, too large for Node to read in one piece.
  for (const name of ['huge.srt', 'huge.csv']) truncateSync(folder.path(name), 3 * 2 ** 30);
  await expect(readSubtitles(folder.path('huge.srt'))).rejects.toThrow(/huge.srt.*than 64 MB/);
  await expect(scorePredictions(await readPack(table()), folder.path('huge.csv'))).rejects.toThrow(
    /huge.csv.*than 500 MB/,
  );
});

test('single replies, texts and subtitles', async () => {
  const [question] = (await readPack(table())).questions;
  expect(scoreReply(question, 'It is red.')).toMatchObject({ prediction: 'A', correct: true });
  expect(scoreReply(question, 'Let me', { finish: 'truncated' })).toMatchObject({
    status: 'truncated',
    correct: false,
  });
  const { scores } = await scoreLexical([{ candidate: 'car', reference: 'auto' }]);
  expect(scores).toEqual([{ bleu2: 0, meteor: 0.5 }]);
  const content = Buffer.from(
    '\ufeff1\r\n00:00:01,000 --> 00:00:02,500\r\n<i>Hé</i>\r\n',
    'utf16le',
  );
  expect((await readSubtitles({ name: 'a.srt', content })).cues).toEqual([
    { startSeconds: 1, endSeconds: 2.5, text: 'Hé' },
  ]);
});

test('the sample comes with the package', async () => {
  expect((await newFolder().run('sample')).stdout.trim()).toBe(SAMPLE_PACK);
  const pack = await readPack(SAMPLE_PACK);
  const { title } = JSON.parse(readFileSync(join(root, 'public/sample/pack.json'), 'utf8'));
  expect(pack).toMatchObject({ title, problems: [] });
  expect(pack.videos.map(({ file }) => file.kind)).toEqual(Array(6).fill('found'));
});
