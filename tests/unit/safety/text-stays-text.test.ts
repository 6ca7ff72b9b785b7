import fc from 'fast-check';
import Papa from 'papaparse';
import { expect, test } from 'vitest';
import { chartFile, chartSvg } from '../../../src/reports/charts/interval-chart';
import { csvText } from '../../../src/reports/sheets/csv';

const textOf = (...pieces) =>
  fc.array(fc.constantFrom(...pieces), { maxLength: 6 }).map((all) => all.join(''));

test('no cell is a formula, whichever separator the spreadsheet expects', () => {
  const cell = textOf('=', '+', '-', '@', ';', ',', '"', ' ', '\t', '\n', '\r', 'A1');
  fc.assert(
    fc.property(cell, cell, (first, second) => {
      const csv = csvText([[first, second]]);
      const asWritten = Papa.parse(csv, { delimiter: ',', newline: '\r\n' }).data.flat();
      const inEurope = csv.split(/[;\t\r\n]/).map((piece) => piece.replace(/^"+/, ''));
      expect([...asWritten, ...inEurope].filter((text) => /^ *[=+\-@]/.test(text))).toEqual([]);
      expect(asWritten.join('').replaceAll("'", '')).toBe(first + second);
    }),
    { seed: 9, numRuns: 500 },
  );
});

test('numbers, lists of letters and plain text are written as they are', () => {
  expect(csvText([[-0.5, 'A;C', 'a = b - c', '＝A1']])).toBe(`-0.5,A;C,a = b - c,"'＝A1"`);
});

test.each([
  ['\0=1+1', `"'\0=1+1"`],
  ['\u200B \u0001@A1', `"'\u200B \u0001@A1"`],
  ['a;\0=1+1', "a;'\0=1+1"],
  ['a;\u3000＝1+1', "a;'\u3000＝1+1"],
])('a sign behind what cannot be seen starts no formula: %j', (text, written) => {
  expect(csvText([[text]])).toBe(written);
});

test('an answer that is a negative number stays one, unless it would open the line', () => {
  expect(csvText([['-5', '-5', '-0.250', '-5+1', '-5\n']])).toBe(`"'-5",-5,-0.250,"'-5+1","'-5\n"`);
});

test('a chart has the same elements, whatever its labels say', () => {
  const tagsOf = (text) => {
    const row = { label: text, group: text, value: 0.5, low: 0.4, high: 0.6 };
    const chart = { title: text, scale: 'percent', rows: [row], reference: row };
    return new Set((chartSvg(chart, 700) + chartFile(chart).text).match(/<[^\s>]*/g));
  };
  const label = textOf('<script>', '</text>', '</desc>', '<image href="x"/>', '<!--', '"', '&');
  fc.assert(
    fc.property(label, (text) => void expect(tagsOf(`a${text}`)).toEqual(tagsOf('plain'))),
    { seed: 9, numRuns: 50 },
  );
});
