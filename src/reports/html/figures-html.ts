import { describeIntervalMethod, formatInterval, formatValue } from '../format';
import { noteWith } from '../sheets/sheet';
import type { Figure, Table } from '../types';
import { markup, type Markup } from './markup';
import type { PageData } from './page-data';

/**
 * The interval on the figure's whole scale. The text beside it says the same.
 * It is a drawing because the page's policy allows no style attribute.
 */
function bar({ value, low, high, scale }: Figure): Markup | false {
  if (value === null || low === null || high === null) return false;
  const percent = (at: number): number =>
    Math.round(Math.max(0, scale === 'rating' ? (at - 1) / 4 : at) * 100);
  return markup`<svg class="bar" aria-hidden="true"><rect x="${percent(low)}%" width="${percent(high) - percent(low)}%" height="4"/><line x1="${percent(value)}%" x2="${percent(value)}%" y2="4"/></svg>`;
}

export function figureHtml(figure: Figure, title: string, data: PageData, label?: Markup): Markup {
  const { n, planned, scale, questionIds } = figure;
  const interval = formatInterval(figure);
  const size =
    scale !== 'count' && markup`<small>n = ${n}${n < planned && ` of ${planned}`}</small>`;
  const content = markup`${label}<b>${formatValue(figure)}</b>${bar(figure)}${interval && markup`<small>${interval}</small>`}${size}`;
  return data.opener(questionIds, title, content, describeIntervalMethod(figure));
}

export function tableHtml(table: Table, data: PageData, partialLabel?: string): Markup {
  const { title, note, rowHeading, columns, rows } = table;
  const notes = noteWith(note, partialLabel);
  const body = rows.map(({ label, cells }) => {
    const figures = cells.map((cell, at) =>
      cell
        ? markup`<td>${figureHtml(cell, `${label}, ${columns[at]}`, data)}</td>`
        : markup`<td class="soft">–</td>`,
    );
    return markup`<tr><th scope="row">${label}</th>${figures}</tr>\n`;
  });
  return markup`<section><h2>${title}</h2>${notes && markup`<p class="soft">${notes}</p>`}
<div class="scroll" role="group" aria-label="${title}" tabindex="0"><table class="${columns.length > 6 && 'dense'}">
<thead><tr>${[rowHeading, ...columns].map((name) => markup`<th scope="col">${name}</th>`)}</tr></thead>
<tbody>${body}</tbody></table></div></section>\n`;
}
