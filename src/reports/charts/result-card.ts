import { settingsAsSent } from '../../evaluation/as-sent';
import {
  describeEpisodes,
  describeInputs,
  respondentLabel,
} from '../../evaluation/describe-settings';
import { describeOracles } from '../../evaluation/oracles';
import { coverageLabel, dayOf, formatInterval, formatValue } from '../format';
import { markup, type Markup } from '../html/markup';
import { GENERATED_CAVEAT } from '../notices';
import type { Figure, Report } from '../types';
import { COLOURS } from './interval-chart';
import { levelCurve } from './level-curve';
import { wrapText } from './wrap-text';

/** The shape that link previews take. */
export const CARD = { width: 800, height: 420 };
const MARGIN = 36;

/** A run's result on one picture, with what must be said wherever the picture goes. */
export function resultCardSvg(report: Report): string {
  const { run, accuracy, chance, twins, levels, rule } = report;
  const { width, height } = CARD;
  const { respondent } = run.settings;
  const text = (
    words: string,
    y: number,
    size: number,
    colour: keyof typeof COLOURS,
    weight = 400,
  ): Markup =>
    markup`<text x="${MARGIN}" y="${y}" font-size="${size}" font-weight="${weight}" fill="${COLOURS[colour]}">${words}</text>`;
  const oneLine = (words: string, size: number): string => {
    const [first = '', more] = wrapText(words, width - 2 * MARGIN - size, size);
    return more ? `${first}…` : first;
  };
  const score = (name: string, figure: Figure, guess: Figure, y: number, size: number): Markup =>
    markup`${text(name, y, 13, 'soft')}${text(formatValue(figure), y + size, size, figure === accuracy ? 'accent' : 'ink', 700)}${text(`${formatInterval(figure)} · chance ${formatValue(guess)}`, y + size + 21, 13, 'soft')}`;

  const pack = [
    run.pack.title,
    run.pack.edition && `edition ${run.pack.edition}`,
    coverageLabel(report),
  ];
  const sent = settingsAsSent(run);
  const context = sent.episodes ? `, with ${describeEpisodes(sent)}` : '';
  const how = [
    describeOracles(run.settings) && 'an oracle run, not an ordinary score',
    '95% intervals',
    `${rule} scoring`,
    `Throughline ${run.versions.throughline}`,
    dayOf(run),
  ];
  const small = [
    respondent.kind === 'model' ? `Given ${describeInputs(sent)}${context}` : '',
    how.filter(Boolean).join(' · '),
    run.pack.generated ? GENERATED_CAVEAT : '',
  ].flatMap((line) => (line ? wrapText(line, width - 2 * MARGIN, 11) : []));
  const curveHeight = height - 122 - 16 * small.length - 16;
  return markup`<svg xmlns="http://www.w3.org/2000/svg" width="${width}" height="${height}" font-family="system-ui, sans-serif">
<rect width="${width}" height="${height}" fill="#fff"/><rect width="${width}" height="5" fill="${COLOURS.accent}"/>
${text(oneLine(respondentLabel(respondent), 26), 52, 24, 'ink', 700)}
${text(oneLine(pack.filter(Boolean).join(' · '), 13), 75, 13, 'soft')}
${score('Accuracy', accuracy, chance, 128, 54)}
${!!twins?.both.n && score('Both twins right', twins.both, twins.chance, 250, 32)}
<g transform="translate(290 102)">${levelCurve(levels, width - 290 - MARGIN, curveHeight)}</g>
${small.map((line, at) => text(line, height - 4 - 16 * (small.length - at), 11, 'soft'))}
</svg>`.text;
}
