import { sourceHash } from '../../base/hashes';
import { countOf } from '../../base/wording';
import { formatCacheSaving, formatCost, hasRequests } from '../../evaluation/cost';
import { respondentLabel } from '../../evaluation/describe-settings';
import { metricLabel } from '../../scoring/metrics/list';
import { STATUSES } from '../../scoring/types';
import { describeLevels, hasCurve, LEVEL_CURVE_TITLE, levelCurveSvg } from '../charts/level-curve';
import { exportedSettings } from '../exported-settings';
import { idsOf } from '../figures';
import {
  coverageLabel,
  dayOf,
  describeIntervalMethod,
  formatValue,
  STATUS_LABELS,
} from '../format';
import type { Report } from '../types';
import { figureHtml, publishedHtml, tableHtml } from './figures-html';
import { markup, Markup } from './markup';
import { PageData } from './page-data';
import { PAGE_SCRIPT } from './page-script';
import { PAGE_STYLE } from './page-style';
import { questionHtml } from './question-html';

/**
 * One file that needs nothing else. Its policy lets no other script run and nothing load. It comes
 * in pieces, since a large report does not fit in one string.
 */
export function* reportHtmlPieces(report: Report): Generator<string> {
  const { run, rows, rule, errorAnalysis } = report;
  const data = new PageData(rows);
  const who = respondentLabel(run.settings.respondent);
  const coverage = coverageLabel(report);
  const policy = new Markup(
    `default-src 'none'; style-src ${sourceHash(PAGE_STYLE)}; script-src ${sourceHash(PAGE_SCRIPT)}; base-uri 'none'; form-action 'none'; require-trusted-types-for 'script'`,
  );
  const tables = [...report.tables, ...(errorAnalysis ? [errorAnalysis.table] : [])];

  yield markup`<!doctype html>
<html lang="en"><head><meta charset="utf-8">
<meta http-equiv="Content-Security-Policy" content="${policy}">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta name="throughline-run" content="${run.id}">
<title>${who} on ${run.pack.title} · Throughline</title>
<style>${new Markup(PAGE_STYLE)}</style></head>
<body><main>
<header><p class="brand">Throughline report</p><h1>${who}</h1>
<p class="soft">${run.pack.title} · ${coverage} · ${rule} scoring · ${dayOf(run)}</p></header>
${curveHtml(report)}${summaryHtml(report, data)}
${report.published && publishedHtml(report.published, data)}`.text;
  for (const table of tables) {
    yield tableHtml(table, data, report.coverage.partial ? coverage : undefined).text;
  }
  yield markup`
${methodHtml(report)}
<section><h2 id="questions" tabindex="-1">Questions</h2>
<div id="tools" hidden><p id="showing" class="soft" role="status"></p>
<button id="back" type="button">Back to the number</button><button id="all" type="button">Show all</button>
<input id="search" type="search" placeholder="Search" aria-label="Search the questions and replies"></div>
<div id="list">`.text;
  for (const row of rows) yield questionHtml(row, rule, data).text;
  yield markup`</div></section>
</main>
<script id="data" type="application/json">${data.json()}</script>
<script>${new Markup(PAGE_SCRIPT)}</script>
</body></html>
`.text;
}

function curveHtml({ levels, run }: Report): Markup | false {
  if (!hasCurve(levels) || run.diagnosis) return false;
  const label = [LEVEL_CURVE_TITLE, ...describeLevels(levels)].join('. ');
  return markup`<div class="curve" role="img" aria-label="${label}">${levelCurveSvg(levels, 480, 260)}</div>`;
}

function summaryHtml(
  { headline, rows, counts, idsByStatus, notices }: Report,
  data: PageData,
): Markup {
  const cards = headline.map(
    ({ label, figure }) =>
      markup`<li>${figureHtml(figure, label, data, markup`<span class="label">${label}</span>`)}</li>`,
  );
  const chip = (label: string, ids: string[], count = ids.length): Markup =>
    markup`<li>${data.opener(ids, label, markup`${label} <b>${formatValue({ value: count, scale: 'count' })}</b>`)}</li>`;
  const wrong = rows.filter(({ credit }) => credit !== null && credit < 1);
  const scored = rows.filter(({ credit }) => credit !== null).length;
  const chips = [
    chip('Questions', idsOf(rows)),
    scored > 0 && chip('Right', idsOf(rows.filter(({ credit }) => credit)), counts.correct),
    scored > 0 && chip('Wrong', idsOf(wrong), scored - counts.correct),
    STATUSES.map((status) => chip(STATUS_LABELS[status], idsByStatus[status])),
  ];
  const lines = notices.map(({ severity, message, questionIds }) => {
    const link =
      questionIds.length > 0 &&
      data.opener(
        questionIds,
        message.replace(/\.$/, ''),
        markup`<u>Show ${questionIds.length}</u>`,
      );
    return markup`<li class="${severity}">${message} ${link}</li>`;
  });
  const method = headline[0] && describeIntervalMethod(headline[0].figure);
  return markup`<ul class="headline">${cards}</ul>
<p class="soft">${method && `${headline[0]!.label}: ${method} `}Select any number to see its questions.</p>
<ul class="counts">${chips}</ul><ul class="notices">${lines}</ul>`;
}

function inWords(value: unknown): string {
  if (Array.isArray(value)) return value.join(', ') || 'none';
  if (typeof value !== 'object') return String(value);
  if (!value) return 'not set';
  return Object.entries(value)
    .map(([name, inner]) => `${name}: ${inWords(inner)}`)
    .join(' · ');
}

type Fact = [name: string, value: unknown];

function factsHtml(title: string, facts: Fact[]): Markup | false {
  const items = facts.map(
    ([name, value]) => markup`<dt>${name.replace(/_(?!ref)/g, ' ')}</dt><dd>${inWords(value)}</dd>`,
  );
  return (
    facts.length > 0 &&
    markup`<section><h2>${title}</h2><dl class="facts">${items}</dl></section>\n`
  );
}

function methodHtml(report: Report): Markup {
  const { metrics, videos, ...settings } = exportedSettings(report);
  const { usage, answers, judge, errorLabels, promptCache } = report.spending;
  const costs = Object.entries({
    Answers: answers,
    'Model judge': judge,
    'Model labels': errorLabels,
  })
    .filter(([, cost]) => hasRequests(cost))
    .map(([name, cost]): [string, string] => [name, formatCost(cost)]);
  if (usage)
    costs.push([
      'Usage',
      `${countOf(usage.inputTokens, 'token')} in, ${countOf(usage.outputTokens, 'token')} out`,
    ]);
  if (promptCache) costs.push(['Prompt cache', formatCacheSaving(promptCache)]);
  const methods = report.metrics.map(({ metric, method }): Fact => [
    metricLabel(metric),
    inWords(method) || 'not computed',
  ]);
  const stated = Object.entries(settings).filter(
    ([name, value]) => value !== null || name === 'temperature' || name === 'reasoning',
  );
  return markup`${factsHtml('How the metrics were computed', methods)}${factsHtml('Cost', costs)}${factsHtml('Settings', stated)}`;
}
