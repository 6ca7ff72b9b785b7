import fc from 'fast-check';
import Papa from 'papaparse';
import { expect, test } from 'vitest';
import { axisOf } from '../../../src/reports/charts/axis';
import { chartFile } from '../../../src/reports/charts/interval-chart';
import { toCsv } from '../../../src/reports/sheets/csv';
import { toLatex } from '../../../src/reports/sheets/latex';
import { toMarkdown } from '../../../src/reports/sheets/markdown';
import { sheetOf } from '../../../src/reports/sheets/sheet';

const SHEET = {
  title: 'Scores & more',
  columns: ['Run', 'Accuracy', 'Gap'],
  rows: [
    [
      '=HYPERLINK("x")\nb',
      { value: 0.625, low: 0.5, high: 0.75, n: 8, scale: 'percent' },
      { value: -0.04, scale: 'percent', signed: true },
    ],
    ['[1] a_b|<i>\\input{x} 100%', { value: null, scale: 'percent' }, null],
  ],
};

test('CSV has numbers as numbers, and a formula as text', () => {
  expect(Papa.parse(toCsv(SHEET).trim(), { dynamicTyping: true }).data).toEqual([
    ['Run', 'Accuracy', 'Accuracy low', 'Accuracy high', 'Accuracy n', 'Gap'],
    ['\'=HYPERLINK("x")\nb', 0.625, 0.5, 0.75, 8, -0.04],
    ['[1] a_b|<i>\\input{x} 100%', null, null, null, null, null],
  ]);
});

test('Markdown and LaTeX keep text as text', () => {
  expect(toMarkdown(SHEET).split('\n').slice(3, 6)).toEqual([
    '| --- | ---: | ---: |',
    '| =HYPERLINK("x") b | 62.5% (50.0–75.0) | −4.0 |',
    String.raw`| \[1\] a\_b\|\<i\>\\input{x} 100% | – |  |`,
  ]);
  const latex = toLatex(SHEET);
  expect(latex).toContain(String.raw`\caption{Scores \& more}`);
  expect(latex).toContain(String.raw`b & 62.5\% {\scriptsize (50.0--75.0)} & $-$4.0 \\`);
  expect(latex).toContain(
    String.raw`{[}1] a\_b\textbar{}\textless{}i\textgreater{}\textbackslash{}input\{x\} 100\% & -- &  \\`,
  );
});

test('a table from a partial run keeps that label', () => {
  const table = { title: 'T', note: 'Read so.', rowHeading: 'R', columns: [], rows: [] };
  expect(toMarkdown(sheetOf(table, 'Partial: 1 of 2'))).toContain('Partial: 1 of 2. Read so.');
});

test('any labels and values give a chart of plain text and finite marks inside its axis', () => {
  const value = fc.option(fc.double({ min: -1, max: 1, noNaN: true }));
  const label = fc.oneof(fc.string({ unit: 'binary' }), fc.constant('</text><script>&\0'));
  const rows = fc.array(
    fc.record({
      label,
      group: fc.option(label, { nil: undefined }),
      value,
      low: value,
      high: value,
    }),
    { maxLength: 4 },
  );
  fc.assert(
    fc.property(
      fc.record({
        title: label,
        rows,
        signed: fc.boolean(),
        scale: fc.constantFrom('percent', 'score', 'rating'),
      }),
      (chart) => {
        const { text } = chartFile(chart);
        const tags = new Set([...text.matchAll(/<\/?([^\s>]*)/g)].map(([, name]) => name));
        expect(['svg', 'title', 'desc', 'rect', 'g', 'text', 'path', 'circle']).toEqual(
          expect.arrayContaining([...tags]),
        );
        expect(text.replaceAll('\n', '')).not.toMatch(/\p{Cc}|="[^"]*NaN/u);
        const { least, most } = axisOf(chart, 5);
        for (const row of chart.rows)
          expect((row.value ?? least) >= least - 1e-6 && (row.value ?? most) <= most + 1e-6).toBe(
            true,
          );
      },
    ),
    { seed: 2, numRuns: 100 },
  );
});
