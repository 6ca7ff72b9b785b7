import { formatInterval, formatValue } from '../format';
import { holdsNumbers, isEstimate, type Cell, type Sheet } from './sheet';

const REPLACEMENTS: Record<string, string> = {
  '\\': '\\textbackslash{}',
  '~': '\\textasciitilde{}',
  '^': '\\textasciicircum{}',
  '<': '\\textless{}',
  '>': '\\textgreater{}',
  '|': '\\textbar{}',
  // After a line's end, either would be read as part of that command.
  '[': '{[}',
  '*': '{*}',
  '−': '$-$',
  '–': '--',
  '×': '$\\times$',
  '±': '$\\pm$',
  '·': '$\\cdot$',
  '’': "'",
};

function asText(text: string): string {
  return text
    .replace(/[\s\p{Cc}]+/gu, ' ')
    .replace(/[\\~^<>|[*−–×±·’&%$#_{}]/g, (mark) => REPLACEMENTS[mark] ?? `\\${mark}`);
}

function cellText(cell: Cell): string {
  if (!isEstimate(cell)) return asText(String(cell ?? ''));
  const interval = formatInterval(cell);
  return asText(formatValue(cell)) + (interval && ` {\\scriptsize (${asText(interval)})}`);
}

const line = (cells: Cell[]): string => `      ${cells.map(cellText).join(' & ')} \\\\`;

export function toLatex(sheet: Sheet): string {
  const { title, note, columns, rows } = sheet;
  const alignment = columns.map((_, at) => (holdsNumbers(sheet, at) ? 'r' : 'l')).join('');
  return [
    '% Needs \\usepackage{booktabs,adjustbox}',
    '\\begin{table}',
    '  \\centering',
    `  \\caption{${asText(note ? `${title}. ${note}` : title)}}`,
    '  \\begin{adjustbox}{max width=\\linewidth}',
    `    \\begin{tabular}{${alignment}}`,
    '      \\toprule',
    line(columns),
    '      \\midrule',
    ...rows.map(line),
    '      \\bottomrule',
    '    \\end{tabular}',
    '  \\end{adjustbox}',
    '\\end{table}',
    '',
  ].join('\n');
}
