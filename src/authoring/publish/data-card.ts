import { groupBy } from '../../base/group-by';
import { countOf } from '../../base/wording';
import { cellText, type Cell } from '../../reports/sheets/sheet';
import { aboutOf, type Project } from '../project';
import { imbalances } from '../review/balance';
import { agreementOf, describeAgreement } from '../review/second-review';
import { leftOutCounts } from './differences';
import type { Edition } from './edition';
import type { Statistics } from './statistics';

const asText = (text: string): string =>
  text
    .replace(/[\\`*_[\]<>|#&~]/g, '\\$&')
    .replace(/\s+/g, ' ')
    .trim();

const row = (cells: Cell[]): string =>
  `| ${cells.map((cell) => asText(cellText(cell))).join(' | ')} |`;

const table = (head: string[], rows: Cell[][]): string =>
  [row(head), row(head.map(() => '---')), ...rows.map(row)].join('\n');

const bullets = (lines: string[]): string => lines.map((line) => `- ${asText(line)}`).join('\n');

const KEPT_TOGETHER = {
  questions: 'Questions from one statement share a split.',
  series: 'Each series lies in one split.',
};

/** The pack's README, in Markdown. */
export function dataCard(project: Project, edition: Edition, statistics: Statistics): string {
  const { description, authors, splitting, seed } = aboutOf(project);
  const transcribed = groupBy(
    edition.videos.filter((video) => video.transcribedBy),
    (video) => video.transcribedBy,
  );
  const method = [
    ...(splitting === 'keep'
      ? []
      : [`Split 8:1:1 with seed ${seed}, stratified by task. ${KEPT_TOGETHER[splitting]}`]),
    ...[...transcribed].map(
      ([model, { length }]) =>
        `The subtitles of ${countOf(length, 'video')} were transcribed by the model ${model}.`,
    ),
    ...[...groupBy(project.opinions.values(), ({ reviewer }) => reviewer)].map(
      ([reviewer, opinions]) =>
        `Second review by ${reviewer}: ${describeAgreement(agreementOf(opinions))}.`,
    ),
    ...leftOutCounts(edition),
    "Each question's tags say who made it and whether it was reviewed.",
  ];
  const limits = imbalances(edition.questions.map(({ id }) => project.items.get(id)!));
  const sections = [
    `# ${asText(edition.title)}`,
    asText(description),
    table(
      ['Pack', ''],
      [
        ['Authors', authors.trim() || 'Not stated'],
        ['Licence', edition.licence || 'Not stated'],
        ['Language', edition.language],
        ['Format', edition.format === 'dvbench' ? 'DVBench' : 'Throughline pack'],
        ...statistics.figures,
      ],
    ),
    '## Questions',
    ...statistics.breakdowns.map(({ columns, rows }) => table(columns, rows)),
    '## How it was made',
    bullets(method),
    ...(limits.length ? ['## Known limits', bullets(limits.map(({ message }) => message))] : []),
    '## Use',
    'Drop this zip on the Packs screen of Throughline, or give it to `throughline run`.',
  ];
  return `${sections.filter(Boolean).join('\n\n')}\n`;
}
