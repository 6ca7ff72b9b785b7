import { afterEach, expect, test } from 'vitest';
import { buildReport } from '../../../src/reports/build-report';
import { exportFiles } from '../../../src/reports/export-files';
import {
  answered,
  failed,
  metric,
  question,
  results,
  textQuestion,
} from '../../support/report-cases';

const MARKUP = '</script></pre></title><!-- <b id="made">"bold" & \'more\'</b>';

const report = buildReport(
  results(
    [
      question({ id: 'right', dimension: 'Script' }),
      question({ id: 'wrong', dimension: 'Script', video: 'w' }),
      question({
        id: MARKUP,
        text: MARKUP,
        options: [MARKUP, 'x'],
        dimension: 'Audio',
        task: MARKUP,
        tags: { [MARKUP]: MARKUP },
      }),
      textQuestion('open', MARKUP, { id: 'open' }),
      question({ id: 'lost' }),
    ],
    [
      answered('right', 'B'),
      answered('wrong', 'A'),
      { ...answered(MARKUP, `\n${MARKUP}`, { notes: [MARKUP] }), prompt: `Subtitles\n\n${MARKUP}` },
      answered('open', 'x'.repeat(400)),
      failed('lost', MARKUP),
    ],
    { pack: { title: MARKUP }, metrics: [metric('bleu2', { open: ['x'.repeat(400), 0.5] })] },
  ),
);

afterEach(() => document.querySelector('iframe')?.remove());

async function open(widthPixels = 1000) {
  const frame = document.createElement('iframe');
  frame.width = String(widthPixels);
  frame.srcdoc = exportFiles(report).find(({ name }) => name === 'report.html').text;
  await new Promise((resolve) => {
    frame.onload = resolve;
    document.body.append(frame);
  });
  return frame.contentDocument;
}

const shownIds = (page) =>
  [...page.querySelectorAll('.question:not([hidden]) > summary > small')].map(
    (id) => id.textContent,
  );

test('every number in a table opens the questions behind it', async () => {
  const page = await open();
  const figures = report.tables.flatMap(({ rows }) =>
    rows.flatMap(({ cells }) => cells.filter((cell) => cell?.n)),
  );
  const links = [...page.querySelectorAll('td a')];
  expect(links.length).toBeGreaterThan(10);
  expect(links.map((link) => (link.click(), shownIds(page)))).toEqual(
    figures.map(({ questionIds }) => questionIds),
  );

  page.querySelector('[data-title="Failed"]').click();
  expect(shownIds(page)).toEqual(['lost']);
  page.getElementById('all').click();
  expect(shownIds(page)).toHaveLength(5);
});

test('people’s and models’ text stays text, and nothing is fetched', async () => {
  const page = await open();
  const prompt = page.querySelector('[data-prompt]');
  prompt.open = true;
  await expect.poll(() => prompt.querySelector('pre').textContent).toBe(`Subtitles\n\n${MARKUP}`);
  expect(page.getElementById('made')).toBeNull();
  expect(page.title).toContain(MARKUP);
  expect([...page.querySelectorAll('pre')].map((pre) => pre.textContent)).toContain(`\n${MARKUP}`);
  expect(page.querySelectorAll('[src], link, [href]:not([href^="#"])')).toHaveLength(0);
});

test('the page fits a phone, with every question open', async () => {
  const page = await open(340);
  for (const details of page.querySelectorAll('details')) details.open = true;
  expect(page.documentElement.scrollWidth).toBeLessThanOrEqual(page.documentElement.clientWidth);
});
