import {
  describeIntervalMethod,
  formatInterval,
  formatValue,
  NO_DIFFERENCE,
  printed,
} from '../format';
import { noteWith } from '../sheets/sheet';
import type { Figure, Published, Table } from '../types';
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

const rowHtml = (label: string | Markup, cells: Markup[]): Markup =>
  markup`<tr><th scope="row">${label}</th>${cells}</tr>\n`;

const scrollingTable = (label: string, headings: string[], rows: Markup[], style = ''): Markup =>
  markup`<div class="scroll" role="group" aria-label="${label}" tabindex="0"><table class="${style}">
<thead><tr>${headings.map((name) => markup`<th scope="col">${name}</th>`)}</tr></thead>
<tbody>${rows}</tbody></table></div>`;

export function tableHtml(table: Table, data: PageData, partialLabel?: string): Markup {
  const { title, note, rowHeading, columns, rows } = table;
  const notes = noteWith(note, partialLabel);
  const body = rows.map(({ label, cells }) => {
    const figures = cells.map((cell, at) =>
      cell
        ? markup`<td>${figureHtml(cell, `${label}, ${columns[at]}`, data)}</td>`
        : markup`<td class="soft">–</td>`,
    );
    return rowHtml(label, figures);
  });
  return markup`<section><h2>${title}</h2>${notes && markup`<p class="soft">${notes}</p>`}
${scrollingTable(title, [rowHeading, ...columns], body, columns.length > 6 ? 'dense' : '')}</section>\n`;
}

const cell = (content: string | number | Markup = '–'): Markup => markup`<td>${content}</td>`;

export function publishedHtml(published: Published, data: PageData): Markup {
  const { title, note, sources, columns, own, rows, differences } = published;
  const links = sources.map(
    ({ name, url }, at) => markup`${at > 0 && '; '}<a href="${url}" rel="noreferrer">${name}</a>`,
  );
  const figures = own.figures.map((figure, at) =>
    figureHtml(figure, `This run, ${columns[at]}`, data),
  );
  const scores = [
    rowHtml(markup`${own.model}<small>This run</small>`, [own.frames, ...figures].map(cell)),
    ...rows.map(({ model, frames, values }) =>
      rowHtml(model, [frames, ...values.map(printed)].map(cell)),
    ),
  ];
  const unlike = differences.map(({ setting, ours, theirs }) =>
    rowHtml(setting, [ours, theirs].map(cell)),
  );
  return markup`<section><h2>${title}</h2><p class="soft">From ${links}. ${note}</p>
${scrollingTable(title, ['Model', 'Frames', ...columns], scores, 'dense')}
<h3>What differs</h3>
${unlike.length ? scrollingTable('What differs', ['Setting', 'This run', 'Published'], unlike, 'prose') : markup`<p>${NO_DIFFERENCE}</p>`}
</section>\n`;
}
