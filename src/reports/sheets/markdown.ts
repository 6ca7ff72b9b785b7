import { cellText, holdsNumbers, type Sheet } from './sheet';

const asText = (text: string): string =>
  text.replace(/[\\`*_[\]<>|~&$]/g, '\\$&').replace(/\s+/g, ' ');

const line = (cells: string[]): string => `| ${cells.join(' | ')} |`;

export function toMarkdown(sheet: Sheet): string {
  const { title, note, columns, rows } = sheet;
  return [
    `**${asText(title).trim()}**`,
    '',
    line(columns.map(asText)),
    line(columns.map((_, at) => (holdsNumbers(sheet, at) ? '---:' : '---'))),
    ...rows.map((row) => line(row.map(cellText).map(asText))),
    ...(note ? ['', `Note: ${asText(note)}`] : []),
    '',
  ].join('\n');
}
