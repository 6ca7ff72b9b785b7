import { readFile } from 'node:fs/promises';
import type { Locator, Page } from '@playwright/test';
import type { ProviderServer } from '../support/provider-server';
import { packOf } from '../support/pack-files';
import { checkScreen, checkView } from './support/check-screen';
import { clip, file, numberedPack } from './support/packs';
import {
  addPack,
  button,
  chooseModel,
  expectState,
  exported,
  exportedReport,
  holdBack,
  pick,
  start,
  unfold,
} from './support/steps';
import {
  download,
  generate,
  goTo,
  lines,
  playhead,
  press,
  region,
  startProject,
  subtitles,
} from './support/studio';
import { expect, test } from './support/test';

test.use({ viewport: { width: 1280, height: 860 } });

const choice = (question: string, answer: string, distractors: string[], more = {}) => ({
  type: 'choice',
  question,
  answer,
  distractors,
  ...more,
});
const underReview = (page: Page) => region(page, 'Question under review');

/** Runs the published pack with a model that knows these answers, and gives the report. */
async function scoredRun(page: Page, server: ProviderServer, known: string[]) {
  server.options.respond = ({ text }) => {
    const letter = known
      .map((answer) => new RegExp(`^([A-D])\\. ${answer}$`, 'm').exec(text)?.[1])
      .find(Boolean);
    return `<answer>${letter ?? known[0]}</answer>`;
  };
  await page.getByRole('main').getByRole('link', { name: 'Test a model' }).click();
  await chooseModel(page, server);
  await start(page);
  await expectState(page, 'Complete');
  return exportedReport(page);
}

test('a series goes from raw video through annotation and review to a scored run', async ({
  page,
  server,
}) => {
  test.slow();
  await startProject(page, [
    clip('ep1.mp4'),
    subtitles('ep1.srt', 'Where is the key?', 'Nobody knows.'),
    clip('ep2.webm', 'vp9.webm'),
  ]);
  await goTo(page, 'Annotate');
  await page.getByLabel('Genre').fill('Mystery');
  await page.getByLabel('Theme').fill('Trust between neighbours');
  await button(page, 'Add a character').click();
  await page.keyboard.type('Ann');
  await page.getByLabel('Description').fill('The porter');
  await button(page, /^Crop portrait of Ann/).click();
  await page.getByLabel('Across').fill('0');
  await page.getByLabel('Down').fill('0');
  await button(page, 'Use this portrait').click();
  // The clip is red only in its top left quarter.
  const centre = await page
    .getByAltText('Portrait of Ann')
    .evaluate(async (image: HTMLImageElement) => {
      await image.decode();
      const context = new OffscreenCanvas(1, 1).getContext('2d')!;
      context.drawImage(image, 0, 0, 1, 1);
      return [...context.getImageData(0, 0, 1, 1).data].map((level) => Math.round(level / 255));
    });
  expect(centre).toEqual([1, 0, 0, 1]);
  await expect(page.getByRole('navigation', { name: 'Episodes' })).toContainText('Mystery');

  await playhead(page).focus();
  await press(page, 'ArrowRight', 'i', 'ArrowRight', 'ArrowRight', '1', '+');
  await expect(
    page.getByRole('list', { name: 'Subtitles' }).locator('[aria-current=true]'),
  ).toContainText('Nobody knows.');
  await expect(page.getByText('2×')).toBeVisible();
  await expect(page.getByLabel('Who appears')).toHaveValue('Ann');
  await press(page, 'i', ']');
  await expect(page.getByText('This video has no subtitles.')).toBeVisible();
  await expect(playhead(page)).toBeVisible();
  await press(page, 'ArrowRight', 'ArrowRight', 'e');
  await page.keyboard.type('The search for the key');
  await press(page, 'Enter', 's');
  await page.keyboard.type('Ann hid the key that everyone looks for.');
  await page.getByLabel('Task').selectOption('Foreshadowing and Payoff');
  await page
    .getByRole('navigation', { name: 'Episodes' })
    .getByRole('button', { name: 'ep1.mp4' })
    .click();
  await expect(page.getByLabel('What happens')).toHaveValue('The search for the key');
  await expect(page.getByLabel('What happens')).not.toBeFocused();
  await playhead(page).scrollIntoViewIfNeeded();
  const bar = (await playhead(page).getByTitle('Ann', { exact: true }).boundingBox())!;
  await page.mouse.move(bar.x + bar.width - 1, bar.y + 5);
  await page.mouse.down();
  await page.mouse.move(bar.x + 2.02 * bar.width, bar.y + 5);
  await page.mouse.up();
  await expect(region(page, 'Spans').getByLabel('End').first()).toHaveValue('0:05.0');
  await checkScreen(page, 'annotate');
  for (let visit = 0; visit < 2; visit++) {
    await button(page, 'Write a question').click();
    await expect(page.getByLabel('Question', { exact: true })).toBeFocused();
    await expect(page.getByText('1 question on ep2.webm')).toBeVisible();
    if (visit) await button(page, 'Remove this question').click();
    await page.goBack();
  }

  server.options.respond = () =>
    lines(
      choice('Who hid the key?', 'Ann', ['Bo', 'Cy', 'Di']),
      { type: 'truefalse', question: 'Bo hid the key.', answer: false },
      '{"type": "choice", "question": "Broken',
      { type: 'open', question: 'Why is the key missing?', answer: 'Ann hid it.' },
      choice('Who is Ann?', 'Ann', ['Bo', 'Cy']),
    );
  await generate(page, 'Turn statements into questions', server);
  await expect(page.getByText('4 questions added.')).toBeVisible();
  await expect(page.getByText('Item 3 was left out. It is not valid JSON')).toBeVisible();
  for (const part of [
    'Trust between neighbours',
    'Ann: The porter',
    'Where is the key?',
    'Ann hid the key that',
  ]) {
    expect(server.requests[0].text).toContain(part);
  }

  await goTo(page, 'Review');
  const card = underReview(page);
  await expect(card).toContainText('Ann hid the key that everyone looks for.');
  await button(card, /^ep1.mp4 · 0:03/).click();
  await expect
    .poll(() => page.locator('video').evaluate((video: HTMLVideoElement) => video.currentTime))
    .toBeCloseTo(3, 1);
  await press(page, 'a', 'r');
  await expect(card).toContainText('Why is the key missing?');
  await press(page, 'Control+z');
  await expect(card).toContainText('Bo hid the key.');
  await press(page, 'a', 'e');
  await card.getByLabel('Answer').fill('Ann has hidden it.');
  await press(page, 'Escape', 'a');
  await expect(card).toContainText('The answer stands in the question.');
  await checkScreen(page, 'review');
  await press(page, 's');
  await page.keyboard.type('It answers itself');
  await press(page, 'Enter');
  await expect(page.getByText('3 accepted, 1 sent back, 0 rejected.')).toBeVisible();

  await page.getByRole('link', { name: 'Publish 3 questions' }).click();
  const pack = await packOf({ 'show.zip': await readFile(await download(page, 'Export a zip')) });
  expect(pack.problems).toEqual([]);
  expect(pack.series).toMatchObject([
    { genre: 'Mystery', characters: [{ name: 'Ann', portrait: {} }] },
  ]);
  expect(
    pack.spans.map(({ kind, label, startSeconds }) => [kind, label, Math.round(startSeconds)]),
  ).toEqual([
    ['character', 'Ann', 1],
    ['event', 'The search for the key', 3],
    ['event', 'The search for the key', 0],
  ]);
  expect(pack.questions[2]).toMatchObject({
    video: 'show.zip/videos/ep2.webm',
    task: 'Foreshadowing and Payoff',
    evidence: { length: 3 },
    tags: { made_by: 'model', made_with: 'test-model', edited_by_person: 'yes', reviewed: 'yes' },
  });
  await button(page, 'Publish to my packs').click();
  await expect(page.getByText('is in your packs, with 3 questions')).toBeVisible();
  await checkScreen(page, 'publish');
  const project = page.url();
  await page.getByRole('link', { name: 'Tune the search' }).click();
  await unfold(page, "Train on this pack's spans");
  await expect(page.getByText('It learns from 1 video')).toBeVisible();
  await page.goto(project);
  await page.getByRole('link', { name: 'Give it to people' }).click();
  // All three rest on the first episode, which is shown although it has no question.
  await expect(region(page, 'What to expect')).toContainText(/3 questions on\s+2 videos/);
  await page.goto(project);
  await page.getByRole('link', { name: 'Make a lesson' }).click();
  await button(page, 'New lesson').click();
  await expect(region(page, 'Add questions')).toContainText('Who hid the key?');
  await page.goto(project);
  const report = await scoredRun(page, server, ['Ann', 'True']);
  expect(report).toMatchObject({ complete: true, accuracy: { value: 0.5, n: 2 } });

  const run = page.url();
  await page.goto(project);
  await goTo(page, 'Review');
  await page.getByLabel('Show').selectOption('accepted');
  await button(card, /^Reject/).click();
  await goTo(page, 'Publish');
  await button(page, 'Update the pack').click();
  await expect(page.getByText('is in your packs, with 2 questions')).toBeVisible();
  await page.goto(run);
  await page.reload();
  expect(await exportedReport(page)).toMatchObject({
    counts: report.counts,
    accuracy: report.accuracy,
    dimensions: report.dimensions,
  });
});

test("a data video goes through every stage to DVBench's format and a scored run", async ({
  page,
  server,
}) => {
  test.slow();
  const times = (start_s: number) => ({ start_s, end_s: start_s + 2 });
  const record = (insight: number, value: number, context: string) => ({
    insight,
    type: 'Value',
    value,
    unit: 't',
    measure: 'Catch',
    context,
  });
  const REPLIES = {
    'one multiple-choice question of each kind': lines(
      choice('Which title fits?', 'Fewer fish', ['More boats', 'Calm seas'], { kind: 'Title' }),
    ),
    'List the chart clips': lines({
      title: 'Catch by year',
      chart_type: 'bar',
      start_s: 0,
      end_s: 4,
    }),
    'show one chart: Catch by year': lines({
      insight: 'The 2010 bar is 40 t.',
      fact_type: 'Value',
      ...times(0),
    }),
    'that these subtitles state': lines({
      insight: 'The catch was 26 t in 2020.',
      fact_type: 'Value',
      ...times(4),
    }),
    'into a record': lines(record(1, 40, '2010'), record(2, 26, '2020')),
    'from different moments': lines({
      question: 'By how many tonnes did the catch fall?',
      operation: 'difference',
      records: [1, 2],
      answer: 99,
    }),
    'to hide': lines({ first_line: 2, last_line: 2, label: 'data context' }),
  };
  server.options.respond = ({ text }) =>
    Object.entries(REPLIES).find(([asked]) => text.includes(asked))![1];
  await startProject(page, [
    clip('catch.mp4'),
    subtitles(
      'catch.srt',
      'Once the nets were full.',
      'Then the sea grew warm.',
      'By 2020 it was 25 tonnes.',
    ),
  ]);
  await goTo(page, 'Data videos');
  const stages = [
    ['Narrative questions', 'Draft narrative questions', '1 question'],
    ['Chart clips', 'Find chart clips', '1 clip'],
    ['', 'Read visual insights', '1 insight'],
    ['Subtitle insights', 'Find subtitle insights', '1 insight'],
    ['Records', 'Formalise the insights', '2 records'],
    ['Cross-frame questions', 'Draft cross-frame questions', '1 question'],
    ['Subtitle cloze', 'Choose passages to hide', '1 question'],
  ];
  for (const [at, [stage, action, made]] of stages.entries()) {
    if (stage) await unfold(page, stage);
    await generate(page, action, at ? undefined : server);
    await server.waitForRequests(at + 1);
    await expect(page.getByText(`${made} added.`)).toBeVisible();
  }
  expect(server.requests.map(({ images }) => images.length > 0)).toEqual([
    true,
    true,
    true,
    false,
    false,
    false,
    false,
  ]);

  await unfold(page, 'Catch · 2020');
  await region(page, 'Records').getByRole('textbox', { name: 'Value' }).fill('25');
  await button(page, 'Write one about Catch').click();
  await page.getByLabel('Calculation').selectOption('sum');
  await expect(page.getByText('The records give 65.')).toBeVisible();
  await button(region(page, 'Cross-frame questions'), 'Remove this question').last().click();
  await button(page, 'Hide as data insight').click();
  await expect(page.getByLabel('Answer', { exact: true })).toHaveValue('Once the nets were full.');
  await button(page, 'Undo').click();
  await unfold(page, 'Animation and perception');
  await button(page, 'Write an animation question').click();
  await page.keyboard.type('How is the fall stressed?');
  await page.getByLabel('Option A', { exact: true }).fill('The camera zooms in');
  await page.getByLabel('Option B', { exact: true }).fill('The bar flashes');
  await page.getByLabel('A is right').check();
  await page.getByLabel('Camera').check();
  await checkView(page, 'data');

  await goTo(page, 'Review');
  await button(underReview(page), /^Accept/).click();
  await expect(underReview(page)).toContainText('Which title fits?');
  await press(page, 'a');
  await expect(underReview(page)).toContainText('The model answered 99; the records give 15');
  await press(page, 'a', 'a');
  await page.getByRole('link', { name: 'Publish 4 questions' }).click();
  await unfold(page, "DVBench's format");
  const zip = await download(page, "Export in DVBench's format");
  const pack = await packOf({ 'release.zip': await readFile(zip) });
  expect([pack.benchmark, pack.problems]).toEqual(['dvbench', []]);
  expect(pack.questions).toMatchObject([
    { dimension: 'Narrative', video: 'release.zip/videos/1.mp4' },
    { answer: { text: '15' }, tags: { chart_reas_type: 'Difference', chart_type: 'bar' } },
    {
      answer: { text: 'Then the sea grew warm.' },
      gap: { startSeconds: 2, endSeconds: 4 },
      tags: { alignment_semantic_label: 'data context' },
    },
    { tags: { animation_editorial_layer: 'Camera', chart_type: 'bar', made_by: 'person' } },
  ]);

  await addPack(page, zip, 'packs');
  const report = await scoredRun(page, server, ['15', 'Fewer fish', 'The bar flashes']);
  expect(report).toMatchObject({
    complete: true,
    counts: { total: 4, correct: 2 },
    dimensions: { Animation: { value: 0 } },
  });
  expect(
    server.requests
      .slice(stages.length)
      .map(({ text }) => text)
      .join(),
  ).not.toContain('grew warm');
});

test('a quiz from three clips outlasts a failure, a reload and a second tab, and gets a second review', async ({
  page,
  context,
  server,
}) => {
  test.slow();
  await startProject(page, [clip('a.mp4'), clip('b.webm', 'vp9.webm'), clip('c.mp4', 'tones.mp4')]);
  await expect(page.getByText('Transcribe 1 video without subtitles')).toBeVisible();
  await button(page, 'Write a question').click();
  await page.keyboard.type('Typed just before');
  await page.reload();
  await expect(page.getByLabel('Question', { exact: true })).toHaveValue('Typed just before');

  const other = await context.newPage();
  await other.goto(page.url());
  await other.getByLabel('Type').selectOption('exact');
  await other.getByLabel('Answer').fill('12');
  await expect(page.getByLabel('Answer')).toHaveValue('12');
  await page.getByLabel('Question', { exact: true }).fill('How many bars are there?');
  await other.reload();
  await expect(other.getByLabel('Question', { exact: true })).toHaveValue(
    'How many bars are there?',
  );
  await other.close();

  const held = holdBack();
  const drafted = (number: number) =>
    lines(choice(`What is in clip ${number}?`, 'Bars', ['Cats', 'Dogs'], { start_s: 1, end_s: 2 }));
  server.options.respond = ({ index }) =>
    index === 0
      ? 'Sorry, no.'
      : index === 1
        ? { status: 400, body: 'Broken' }
        : held.reply(drafted(index));
  await button(page, 'Draft a quiz…').click();
  await chooseModel(page.getByRole('dialog'), server);
  await expect(page.getByRole('group', { name: 'Forecast' })).toContainText(/Requests\s*3/);
  await checkView(page, 'generate');
  await button(page, 'Send 3 requests').click();
  await server.waitForRequests(3);
  await page.getByLabel('Answer').fill('twelve');
  held.release();
  await expect(page.getByText('1 question added.')).toBeVisible();
  await expect(page.getByText('The reply holds no JSON.')).toBeVisible();
  await expect(page.getByLabel('Answer')).toHaveValue('twelve');
  await checkScreen(page, 'write');

  await button(page, 'Draft a quiz…').click();
  await unfold(page.getByRole('dialog'), 'Settings');
  await page.getByLabel('Input price').fill('1');
  await page.getByLabel('Output price').fill('1');
  await page.getByLabel('Spending cap').fill('0.000001');
  await button(page, 'Send 2 requests').click();
  await expect(page.getByText('2 requests are left')).toBeVisible();
  expect(server.requests).toHaveLength(3);
  await button(page, 'Draft a quiz…').click();
  await page.getByLabel('Spending cap').fill('');
  await button(page, 'Send 2 requests').click();
  await expect(page.getByText('2 questions added.')).toBeVisible();

  await page.getByRole('link', { name: 'Review 4 questions' }).click();
  server.options.respond = () => '<answer>twelve</answer>';
  await unfold(page, 'Help from a model');
  await generate(page, 'Ask without the video');
  await expect(underReview(page)).toContainText('test-model answered it without the video.');
  await press(page, 'r', 'a', 'a', 'a');
  await unfold(page, 'Second reviewer');
  await page.getByLabel('Share, in percent').fill('100');
  const sample = await download(page, 'Save the sample');
  const project = page.url();

  await startProject(page, sample);
  await expect(page.getByText('You are the second reviewer')).toBeVisible();
  await press(page, 'r', 'r', 'a', 'a');
  await page.getByLabel('Your name').fill('Mei');
  const verdicts = await download(page, 'Save my verdicts');
  await page.goto(project);
  await unfold(page, 'Second reviewer');
  await pick(page, button(page, 'Merge their verdicts'), verdicts);
  await expect(region(page, 'Agreement with Mei')).toContainText(
    /75.0% of 4 questions\s*Cohen's kappa\s*0.50[^]*You: Accepted · Mei: Rejected/,
  );
  await checkView(page, 'agreement');
});

test('a project starts from a pack, is split, and survives refused storage and its own removal', async ({
  page,
}) => {
  test.slow();
  const series = [{ episodes: ['one', 'two'], characters: [{ name: 'Ann', portrait: 'ann.gif' }] }];
  const portrait = Buffer.from('R0lGODlhAQABAIAAAP///wAAACwAAAAAAQABAAACAkQBADs=', 'base64');
  await addPack(
    page,
    [...numberedPack(20), file('pack.json', JSON.stringify({ series })), file('ann.gif', portrait)],
    'packs',
  );
  await page.goto('#/studio');
  await unfold(page, 'Start from one of your packs');
  await button(page, 'Edit a copy').click();
  await expect(playhead(page)).toBeVisible();
  await goTo(page, 'Annotate');
  await expect(page.getByAltText('Portrait of Ann')).toHaveJSProperty('naturalWidth', 1);
  await button(page, /^Crop portrait of Ann/).click();
  await expect(page.getByRole('dialog')).toBeVisible();
  await checkView(page, 'crop');
  await press(page, 'Escape');
  await goTo(page, 'Review');
  await expect(page.getByText('B is right in 20 of 20')).toBeVisible();
  await button(page, 'Balance the letters').click();
  await expect(page.getByText('B is right in')).toBeHidden();
  await goTo(page, 'Publish');
  await expect(button(page, 'Publish to my packs')).toBeDisabled();
  await page.getByLabel('Include the 20 not reviewed').check();
  await unfold(page, 'Train, validation');
  await page.getByRole('combobox', { name: 'Split' }).selectOption('questions');
  await expect(region(page, 'Statistics')).toContainText('16 train, 2 val, 2 test');

  await page.evaluate(() => {
    IDBObjectStore.prototype.put = () => {
      throw new DOMException('The quota has been exceeded.', 'QuotaExceededError');
    };
  });
  await page.getByLabel('Title').fill('Numbers');
  await expect(page.getByText('Your latest changes are not stored yet')).toBeVisible();
  page.once('dialog', (dialog) => dialog.accept());
  await page.reload();
  await expect(page.getByLabel('Title')).toHaveValue('Numbers');

  await page.getByLabel('Title').fill('Numbers again');
  await button(page, 'Publish to my packs').click();
  await expect(page.getByText('Numbers again is in your packs, with 20 questions')).toBeVisible();
  await page.getByRole('link', { name: 'Give it to people' }).click();
  await expect(region(page, 'What to expect').locator('button.primary')).toBeEnabled();
  await page.goBack();
  await unfold(page, 'Keep a copy');
  const saved = await download(page, 'Save the project as a file');
  // A change that storage refused goes with its project, and not into the one opened from the file.
  await page.evaluate(() => {
    const { put } = IDBObjectStore.prototype;
    IDBObjectStore.prototype.put = () => {
      IDBObjectStore.prototype.put = put;
      throw new DOMException('The quota has been exceeded.', 'QuotaExceededError');
    };
  });
  await page.getByLabel('Title').fill('Never stored');
  await expect(page.getByText('Your latest changes are not stored yet')).toBeVisible();
  await page.goto('#/studio');
  await expect(page.getByText('2 videos · 20 questions')).toBeVisible();
  await checkView(page, 'projects');
  await button(page, 'Remove this project').click();
  await button(page, 'Remove').click();
  await expect(page.getByRole('list', { name: 'Projects' })).toBeHidden();
  await pick(page, button(page, 'Choose files'), saved);
  await pick(page, button(region(page, 'Player'), 'Choose files'), [clip('one.mp4')]);
  await expect(playhead(page)).toBeVisible();
  await expect(page.getByText('10 questions on one.mp4')).toBeVisible();
  await page.reload();
  await expect(page.getByRole('heading', { level: 1 })).toHaveText('Numbers again');
});

test('a project that is left after a reload still takes what is typed, and exports it', async ({
  page,
  server,
}) => {
  const table = 'video,question,answer,explanation,clip_start_s\n1,Who?,We,us,\n1,Where?,Ohio,,30';
  await startProject(page, [
    file('q.csv', table),
    file('1.mp4', await readFile('public/sample/honey.mp4')),
    file('2.mp4', clip('2.mp4').buffer.subarray(0, -2000)),
  ]);
  await goTo(page, 'Publish');
  await expect(page.getByText('2.mp4: The file is cut short')).toBeVisible();
  await checkView(page, 'cut-short');
  await pick(page, button(page, 'Give a good copy'), [clip('2.mp4')]);
  await expect(page.getByText('cannot be played')).toBeHidden();
  await page.goto('#/studio');
  await page.reload();
  await page.getByRole('list', { name: 'Projects' }).getByRole('link').click();
  await expect(playhead(page)).toBeVisible();
  await page.getByRole('link', { name: 'Packs', exact: true }).click();
  await expect(page.getByText('A pack is')).toBeVisible();
  await page.goBack();
  const retype = async (field: Locator, text: string) => {
    await field.selectText();
    await page.keyboard.type(text);
  };

  await button(page, 'Where?').click();
  await retype(page.getByLabel('Explanation'), 'US.');
  await button(page, 'Add evidence at the playhead').click();
  const evidence = page.getByRole('group', { name: 'Evidence' });
  await retype(evidence.getByLabel('Start'), '20');
  await retype(evidence.getByLabel('End'), '25');
  await retype(page.getByRole('group', { name: 'Clip' }).getByLabel('End'), '400');
  await press(page, 'Tab');
  await expect(page.getByRole('alert')).toHaveText(/The video ends at 0:50.+stay 0:30.0–0:50/s);
  await checkView(page, 'times');
  await button(page, '2.mp4').click();
  await expect(region(page, 'Player')).toContainText('/ 0:08');

  await goTo(page, 'Annotate');
  await playhead(page).focus();
  await press(page, 'i', 'ArrowRight', 'e');
  await goTo(page, 'Publish');
  await expect(page.getByText('1 span left out, with no label (2.mp4 at 0:00–0:01)')).toBeVisible();
  await page.getByLabel('Include the 2 not reviewed').check();
  await unfold(page, 'Data card');
  await retype(page.getByLabel('Description'), 'Filmed in Leith.');
  await unfold(page, 'Train, validation');
  await page.getByRole('combobox', { name: 'Split' }).selectOption('questions');
  await retype(page.getByLabel('Seed'), '12x');
  await expect(page.getByLabel('Seed')).toHaveValue('12x');
  await button(page, 'Publish to my packs').click();
  await button(page, 'Update the pack').click();
  const zip = await readFile(await download(page, 'Export a zip'));
  expect((await packOf({ 'out.zip': zip })).questions[1]).toMatchObject({
    tags: { explanation: 'US.' },
    evidence: [{ startSeconds: 20, endSeconds: 25 }],
    clip: { startSeconds: 30 },
  });
  await unfold(page, 'Keep a copy');
  const saved = JSON.parse(await exported(page, 'Save the project as a file'));
  expect(saved.about).toMatchObject([{ description: 'Filmed in Leith.', seed: 0 }]);
  expect(saved.items[1].clip).toEqual({ startSeconds: 30 });

  await goTo(page, 'Write');
  server.options.respond = () => ({
    text: lines(choice('What is shown?', 'Bars', ['Cats', 'Dogs'])),
    usage: { inputTokens: 1, outputTokens: 3_000_000 },
  });
  await button(page, 'Draft a quiz…').click();
  await chooseModel(page.getByRole('dialog'), server, { model: 'typed-model' });
  await page.getByLabel('Only 2.mp4').check();
  await unfold(page.getByRole('dialog'), 'Settings');
  await page.getByLabel('Input price').fill('0');
  await page.getByLabel('Output price').fill('1');
  await expect(page.getByLabel('Spending cap')).toHaveValue('1');
  await button(page, 'Send 1 request').click();
  await expect(page.getByText('By typed-model')).toBeVisible();
  await expect(page.getByText(/\$3(\.00)? is \$2(\.00)? over the cap of \$1/)).toBeVisible();
  await button(page, 'Draft a quiz…').click();
  await expect(page.getByLabel('Spending cap')).toHaveValue('4');
  await page.getByLabel('Spending cap').fill('2');
  await button(page, 'Send 1 request').click();
  await expect(page.getByText('1 request is left')).toBeVisible();
  expect(server.requests).toHaveLength(1);
  await page.goto('#/packs');
  await expect(page.getByRole('main').locator('a[href^="#/packs/"]')).toHaveCount(1);
});
