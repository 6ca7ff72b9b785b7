import { countOf } from '../base/wording';
import type { Run } from '../evaluation/types';
import type { QuestionType } from '../pack/types';
import type { Status } from '../scoring/types';
import type { Estimate, Figure, Report } from './types';

export const STATUS_LABELS: Record<Status, string> = {
  answered: 'Answered',
  unreadable: 'Unreadable',
  refused: 'Refused',
  truncated: 'Cut off',
  failed: 'Failed',
  pending: 'Pending',
};

export const TYPE_LABELS: Record<QuestionType, string> = {
  choice: 'Single choice',
  multi: 'Multi-answer',
  truefalse: 'True or false',
  exact: 'Exact match',
  open: 'Open answer',
  cloze: 'Cloze',
};

/** With fewer videos than this, a clustered interval is itself uncertain. */
export const FEW_VIDEOS = 10;

type Clustered = Pick<Figure, 'videos' | 'worlds'>;

/** How many independent units a figure rests on. A world and its twin are one. */
export const clusterCount = ({ videos, worlds }: Clustered): number => worlds ?? videos;
export const clusterName = ({ worlds }: Partial<Clustered> = {}): string =>
  worlds === undefined ? 'video' : 'world';

function digits(value: number, { scale, signed }: Estimate): string {
  if (scale === 'probability') return formatProbability(value);
  const size = Math.abs(value);
  let text = scale === 'rating' ? size.toFixed(2) : (size * 100).toFixed(1);
  if (scale === 'count') text = size.toLocaleString('en-US', { maximumFractionDigits: 1 });
  if (!/[1-9]/.test(text)) return text;
  return value < 0 ? `−${text}` : `${signed ? '+' : ''}${text}`;
}

/** `62.5%`, `62.5`, `3.95`, `12` or `+4.2`; a dash while there is no value. */
export function formatValue(estimate: Estimate): string {
  const { value, scale, signed } = estimate;
  if (value === null) return '–';
  return digits(value, estimate) + (scale === 'percent' && !signed ? '%' : '');
}

/** `51.2–72.6` or `−1.0 to +9.4`; an empty string where there is no interval. */
export function formatInterval(estimate: Estimate): string {
  const { low = null, high = null, signed } = estimate;
  if (low === null || high === null) return '';
  return [digits(low, estimate), digits(high, estimate)].join(signed || low < 0 ? ' to ' : '–');
}

/** `62.5% (51.2–72.6)`. */
export function formatEstimate(estimate: Estimate): string {
  const interval = formatInterval(estimate);
  return formatValue(estimate) + (interval && ` (${interval})`);
}

/** A published percentage, to as many places as this report's own. */
export const printed = (percent: number): string =>
  `${(Math.round(percent * 10 + 1e-9) / 10).toFixed(1)}%`;

/** The day on which a run began, such as `2026-03-01`. */
export const dayOf = ({ createdAtMs }: Run): string =>
  new Date(createdAtMs).toISOString().slice(0, 10);

export const NO_DIFFERENCE = 'No setting is known to differ.';

/** `0.043` or `< 0.001`. */
export const formatProbability = (p: number): string => (p < 0.001 ? '< 0.001' : p.toFixed(3));

/** One sentence, or an empty string where there is no interval. */
export function describeIntervalMethod(figure: Figure): string {
  const { intervalMethod, n, participants, countsPairs } = figure;
  if (!intervalMethod) return '';
  const name = intervalMethod.endsWith('wilson') ? 'Wilson' : 'Student’s t';
  const questions = countOf(n, countsPairs ? 'pair' : 'question');
  const [count, unit] = [clusterCount(figure), clusterName(figure)];
  if (intervalMethod.startsWith('two-way')) {
    return `95% ${name} interval, clustered by participant and by ${unit}: ${participants} people, ${questions} on ${countOf(count, unit)}.`;
  }
  if (!intervalMethod.startsWith('clustered')) {
    return `95% plain ${name} interval: ${questions} on one ${unit}, so it says nothing of other ${unit}s.`;
  }
  const twins = figure.worlds ? ', each with its twin' : '';
  const caution = count < FEW_VIDEOS ? ` With under ten ${unit}s it may be too narrow.` : '';
  return `95% ${name} interval, clustered by ${unit}: ${questions} on ${count} ${unit}s${twins}.${caution}`;
}

/** What a table's figures rest on. It begins with "Partial" when they do not cover the split. */
export function coverageLabel({ coverage }: Pick<Report, 'coverage'>): string {
  const { scored, inPack, videosScored, partial } = coverage;
  const videos = countOf(videosScored, 'video');
  if (!partial) return `${countOf(scored, 'question')} on ${videos}`;
  return `Partial: ${scored.toLocaleString('en-US')} of ${countOf(inPack, 'question')}, on ${videos}`;
}
