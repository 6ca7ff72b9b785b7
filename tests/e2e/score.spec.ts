import { checkScreen } from './support/check-screen';
import { file, jsonLines, numberedPack, numberedTable, numberOf } from './support/packs';
import {
  addPack,
  button,
  chooseModel,
  expectState,
  exported,
  exportedReport,
  pick,
  start,
  statusLink,
  unfold,
} from './support/steps';
import { expect, test } from './support/test';

test('predictions are scored with no video, and odd ids are named', async ({ page }) => {
  await addPack(page, [numberedTable(3)], 'score');
  const rows = [
    { question_id: 'q1', raw_response: 'The answer is B.' },
    { question_id: 'q2', raw_response: 'red' },
    { question_id: 'stranger', raw_response: 'A' },
  ];
  await pick(page, button(page, 'Choose a file'), [
    jsonLines('p.jsonl', [...rows, { question_id: 'q2', raw_response: 'B' }]),
  ]);
  await expect(page.getByRole('alert')).toContainText('q2');

  await pick(page, button(page, 'Choose a file'), [jsonLines('p.jsonl', rows)]);
  await expectState(page, 'Incomplete');
  const notices = page.getByRole('region', { name: 'Before you quote this score' });
  await expect(notices).toContainText('stranger');
  await expect(notices).toContainText('q3');
  await expect(statusLink(page, '1 Failed')).toBeVisible();
  expect((await exportedReport(page)).accuracy).toMatchObject({ value: 0.5, n: 2 });

  await test.step('a split without answers gives a submission and no score', async () => {
    const asked = (id: string) => ({ id, question: `Which is ${id}?`, options: ['red', 'blue'] });
    const questions = JSON.stringify({ film1: [asked('q1')], film2: [asked('q2')] });
    await addPack(page, [file('test.json', questions)], 'score');
    await pick(page, button(page, 'Choose a file'), [file('p.json', '{"q1": "blue", "q2": "A"}')]);
    await expect(page.getByRole('heading', { name: 'No score' })).toBeVisible();
    await checkScreen(page, 'withheld');
    expect(JSON.parse(await exported(page, 'submission.json'))).toEqual({ q1: 'B', q2: 'A' });
  });

  await test.step('the scoring rule changes on the report, and stays changed', async () => {
    await addPack(
      page,
      [file('q.csv', 'id,video,type,question,answer\nq1,v,exact,How much?,4.5')],
      'score',
    );
    await pick(page, button(page, 'Choose a file'), [
      file('p.csv', 'question_id,prediction\nq1,45'),
    ]);
    expect((await exportedReport(page)).accuracy.value).toBe(0);
    await page.getByLabel('Scoring rule').selectOption('official');
    await expect(page.getByRole('region', { name: 'Summary' })).toContainText('100.0%');
    await page.reload();
    expect((await exportedReport(page)).accuracy.value).toBe(1);
  });
});

test("a shuffled run's own export scores the same", async ({ page, server }) => {
  server.options.respond = (request) => 'ABC'[numberOf(request) % 3]!;
  await addPack(page, numberedPack(9));
  await chooseModel(page, server);
  await unfold(page, 'Settings');
  await page.getByLabel('Shuffle the options').check();
  await unfold(page, 'Settings');
  await start(page);
  await expectState(page, 'Complete');
  const { counts, accuracy, dimensions } = await exportedReport(page);
  const predictions = await exported(page, 'predictions.jsonl');

  await page.goto('#/score');
  await pick(page, button(page, 'Choose a file'), [file('predictions.jsonl', predictions)]);
  await expectState(page, 'Complete');
  expect(await exportedReport(page)).toMatchObject({ counts, accuracy, dimensions });
});
