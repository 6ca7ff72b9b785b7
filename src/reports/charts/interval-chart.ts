import type { ExportedFile } from '../../base/exported-file';
import { groupBy } from '../../base/group-by';
import { fileStem } from '../file-stem';
import { formatEstimate, formatInterval, formatValue } from '../format';
import { markup, type Markup } from '../html/markup';
import type { Estimate } from '../types';
import { axisOf } from './axis';
import type { Chart, ChartRow } from './types';
import { textWidth, wrapText } from './wrap-text';

const FONT = 13;
const SMALL_FONT = 11.5;
const LINE = 17;
const GAP = 20;
/** Below this width a label goes above its mark, not beside it. */
const NARROW = 560;
const FILE_WIDTH = 720;
const FILE_MARGIN = 16;

/** For a file. In the page, the classes take the theme's colours instead. */
export const COLOURS = { ink: '#1a2022', soft: '#566064', grid: '#dcdcd6', accent: '#096b68' };
type Colour = keyof typeof COLOURS;

const round = (pixels: number): number => Math.round(pixels * 10) / 10;

function text(lines: string[], x: number, y: number, colour: Colour, style?: Markup): Markup[] {
  return lines.map(
    (line, at) =>
      markup`<text class="${colour}" x="${round(x)}" y="${y + at * LINE}" fill="${COLOURS[colour]}"${style}>${line}</text>`,
  );
}

function stroke(path: string, colour: Colour, style?: Markup): Markup {
  return markup`<path class="${colour}" d="${path}" fill="none" stroke="${COLOURS[colour]}"${style}/>`;
}

const estimateOf = (row: ChartRow, { scale, signed }: Chart): Estimate => ({
  ...row,
  scale,
  signed,
});

/** What the drawing shows, one line a row, for someone who cannot see it. */
export function describeChart(chart: Chart): string[] {
  const { rows, reference } = chart;
  return [...rows, ...(reference ? [reference] : [])].map((row: ChartRow) => {
    const name = row.group ? `${row.group}, ${row.label}` : row.label;
    return `${name}: ${row.value === null ? 'no value' : formatEstimate(estimateOf(row, chart))}`;
  });
}

function mark(
  { value, low, high, muted }: ChartRow,
  x: (value: number) => number,
  y: number,
): Markup {
  const colour = muted ? 'soft' : 'accent';
  const whisker =
    typeof low === 'number' &&
    typeof high === 'number' &&
    stroke(`M${x(low)} ${y - 4}v8m0-4H${x(high)}m0-4v8`, colour, markup` stroke-width="1.75"`);
  const dot =
    value !== null &&
    markup`<circle class="${colour}" cx="${x(value)}" cy="${y}" r="4" fill="${muted ? '#fff' : COLOURS[colour]}" stroke="${COLOURS[colour]}" stroke-width="1.5"/>`;
  return markup`${whisker}${dot}`;
}

function drawing(chart: Chart, width: number): { shapes: Markup; height: number } {
  const { rows, reference, signed } = chart;
  const widest = (texts: string[], font: number): number =>
    Math.ceil(texts.reduce((most, each) => Math.max(most, textWidth(each, font)), 0));
  const estimates = rows.map((row) => estimateOf(row, chart));
  const intervalWidth = widest(estimates.map(formatInterval), SMALL_FONT);
  const valueEnd = width - (intervalWidth && intervalWidth + 8);
  const valueStart = valueEnd - widest(estimates.map(formatValue), FONT + 1);
  const narrow = width < NARROW;
  const labels = rows.map(({ label }) => label);
  const labelWidth = narrow ? valueStart - 8 : Math.min(widest(labels, FONT), width * 0.36);
  const [left, right] = narrow ? [GAP, width - GAP] : [labelWidth + GAP, valueStart - GAP];
  const { least, most, ticks } = axisOf(chart, right - left < 330 ? 4 : 5);
  const x = (value: number): number =>
    round(left + ((value - least) / (most - least)) * (right - left));
  const centred = markup` font-size="${SMALL_FONT}" text-anchor="middle"`;
  const bold = markup` font-weight="600" text-anchor="end"`;
  const small = markup` font-size="${SMALL_FONT}"`;
  const guides = (top: number, bottom: number): Markup[] => [
    stroke(ticks.map(({ value }) => `M${x(value)} ${top}V${bottom}`).join(''), 'grid'),
    ...(signed ? [stroke(`M${x(0)} ${top}V${bottom}`, 'soft')] : []),
    ...(reference
      ? [stroke(`M${x(reference.value)} ${top}V${bottom}`, 'soft', markup` stroke-dasharray="3"`)]
      : []),
  ];

  const shapes: Markup[] = [];
  let y = 0;
  for (const [group, members] of groupBy(rows, (row) => row.group)) {
    if (group) {
      const lines = wrapText(group, width, FONT + 1);
      y += y && 10;
      shapes.push(...text(lines, 0, y + FONT, 'ink', markup` font-weight="650"`));
      y += lines.length * LINE + 4;
    }
    for (const row of members) {
      const lines = wrapText(row.label, labelWidth, FONT);
      const height = lines.length * LINE + (narrow ? 26 : 13);
      const middle = narrow ? y + height - 12 : y + height / 2;
      const baseline = narrow ? y + LINE : middle + 4.5;
      const estimate = estimateOf(row, chart);
      shapes.push(
        ...(narrow ? guides(middle - 9, middle + 9) : guides(y, y + height)),
        ...text(lines, 0, narrow ? baseline : y + 19.5, row.muted ? 'soft' : 'ink'),
        mark(row, x, middle),
        ...text([formatValue(estimate)], valueEnd, baseline, 'ink', bold),
        ...text([formatInterval(estimate)], valueEnd + 8, baseline, 'soft', small),
      );
      y += height;
    }
  }
  y += LINE;
  shapes.push(...ticks.flatMap(({ value, label }) => text([label], x(value), y, 'soft', centred)));
  if (reference) {
    const key = `Dashed line: ${reference.label}, ${formatValue(estimateOf(reference, chart))}`;
    const lines = wrapText(key, right - left, SMALL_FONT);
    shapes.push(...text(lines, (left + right) / 2, y + LINE, 'soft', centred));
    y += lines.length * LINE;
  }
  return { shapes: markup`${shapes}`, height: y + 6 };
}

const frame = (width: number, height: number): Markup =>
  markup`xmlns="http://www.w3.org/2000/svg" width="${width}" height="${height}" viewBox="0 0 ${width} ${height}" font-family="system-ui, Helvetica, Arial, sans-serif" font-size="${FONT}"`;

/** The drawing alone, for a page that gives the title and the description itself. */
export function chartSvg(chart: Chart, widthPixels: number): string {
  const { shapes, height } = drawing(chart, widthPixels);
  return markup`<svg ${frame(widthPixels, height)} aria-hidden="true">${shapes}</svg>`.text;
}

/** The same drawing under its title, on white. */
export function chartFile(chart: Chart): ExportedFile {
  const width = FILE_WIDTH - 2 * FILE_MARGIN;
  const { shapes, height } = drawing(chart, width);
  const title = wrapText(chart.title, width, FONT + 3);
  const description = wrapText(describeChart(chart).join('. '), Infinity, FONT);
  const top = FILE_MARGIN + title.length * LINE + 10;
  const svg = markup`<svg ${frame(FILE_WIDTH, top + height + FILE_MARGIN)} role="img">
<title>${title.join(' ')}</title><desc>${description}</desc>
<rect width="100%" height="100%" fill="#fff"/>
${text(title, FILE_MARGIN, FILE_MARGIN + FONT, 'ink', markup` font-size="${FONT + 2}" font-weight="650"`)}
<g transform="translate(${FILE_MARGIN} ${top})">${shapes}</g></svg>\n`;
  return { name: `${fileStem(chart.title)}.svg`, type: 'image/svg+xml', text: svg.text };
}
