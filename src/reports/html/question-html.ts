import { countOf } from '../../base/wording';
import type { AnswerRecord } from '../../evaluation/types';
import { isClosed, optionLetter } from '../../pack/question';
import type { Reply } from '../../providers/types';
import { metricLabel, metricNames, metricOf, metricScale } from '../../scoring/metrics/list';
import type { ScoringRule } from '../../scoring/types';
import { rulesDiffer } from '../compare-rules';
import { formatValue, STATUS_LABELS, TYPE_LABELS } from '../format';
import { otherRule } from '../question-rows';
import type { QuestionRow } from '../types';
import { markup, preformatted, type Markup } from './markup';
import type { PageData } from './page-data';
import { traceHtml } from './trace-html';

const SUMMARY_CHARACTERS = 180;

function mark(row: QuestionRow): [style: string, text: string] {
  const { question, status, credit, trialReadings } = row;
  if (status === 'failed' || status === 'pending') return ['unscored', STATUS_LABELS[status]];
  if (status !== 'answered') return ['wrong', STATUS_LABELS[status]];
  if (credit === null) return ['soft', question.withheld ? STATUS_LABELS.answered : 'Text'];
  const trials = trialReadings.length;
  if (trials > 1) return ['soft', `${Math.round(credit * trials)} of ${trials} right`];
  return credit ? ['right', '✓ Right'] : ['wrong', '✗ Wrong'];
}

function expected({ question: { answer, options, withheld }, reading }: QuestionRow): Markup {
  if (withheld && !options.length) return markup``;
  if (answer.kind === 'text') return markup`<h3>Reference</h3>${preformatted(answer.text)}`;
  const chosen = reading?.prediction?.split(';') ?? [];
  const items = options.map((option, at) => {
    const letter = optionLetter(at);
    return markup`<li><b>${letter}.</b> ${option}${answer.indices.includes(at) && markup` <small class="right">right answer</small>`}${chosen.includes(letter) && markup` <small>chosen</small>`}</li>`;
  });
  return markup`<h3>Options</h3><ol class="options">${items}</ol>`;
}

function scoresHtml({ question, scores, metricValues, errorLabels }: QuestionRow): Markup | false {
  if (isClosed(question.type)) return false;
  const values = metricNames().flatMap((metric) => {
    const value = scores[metric];
    const scale = metricScale(metric);
    return value === undefined ? [] : [`${metricLabel(metric)} ${formatValue({ value, scale })}`];
  });
  const labels = errorLabels.map(
    ({ kind, by }) =>
      markup`<p>${kind}, labelled by ${by.kind === 'model' ? `a model (${by.model})` : 'a person'}.</p>`,
  );
  const comments = metricNames('judge').map((metric) => {
    const comment = metricValues[metric]?.comment;
    const judge = metricOf(metric).title.toLowerCase();
    return comment ? markup`<h3>The ${judge}’s words</h3>${preformatted(comment)}` : markup``;
  });
  return markup`${values.length > 0 && markup`<h3>Scores</h3><p>${values.join(' · ')}</p>`}${labels}${comments}`;
}

function framesHtml({ frameTimesSeconds: times }: Reply): Markup | false {
  const seconds = times.map((time) => time.toFixed(2)).join(', ');
  return (
    times.length > 0 &&
    markup`<details><summary>${countOf(times.length, 'frame')} sent</summary><p class="soft">At ${seconds} seconds.</p></details>`
  );
}

function repliesHtml({ replies, participants, prompt }: AnswerRecord & { kind: 'reply' }): Markup {
  if (participants) {
    const lines = replies.map(({ text }, at) => `${participants[at]}: ${text || '(no answer)'}`);
    return markup`<h3>Answers, one per participant</h3>${preformatted(lines.join('\n'))}`;
  }
  if (replies.length > 1 && prompt) {
    return markup`${replies.map(({ text }, at) => markup`<h3>Trial ${at + 1}</h3>${preformatted(text)}`)}`;
  }
  return markup`<h3>${replies.length > 1 ? 'Replies, one per trial' : 'Reply'}</h3>${preformatted(replies.map(({ text }) => text).join('\n'))}`;
}

function outcome(row: QuestionRow, rule: ScoringRule, data: PageData): Markup {
  const { answer, reading, otherReading } = row;
  const steps = answer?.trace && traceHtml(answer.trace, data);
  if (answer?.kind !== 'reply') {
    const why = answer?.kind === 'failed' ? answer.message : 'This question has no answer yet.';
    return markup`<h3>No reply</h3><p>${why}</p>${steps}`;
  }
  const { replies, prompt, participants } = answer;
  const howRead =
    !participants &&
    markup`<h3>How it was read</h3><p>${reading?.explanation}</p>${rulesDiffer(row) && markup`<p class="soft">Under the ${otherRule(rule)} rule: ${otherReading?.explanation}</p>`}`;
  return markup`${repliesHtml(answer)}
${howRead}
${scoresHtml(row)}${steps ?? [framesHtml(replies[0]), prompt && data.foldedPrompt(prompt, 'Prompt')]}`;
}

export function questionHtml(row: QuestionRow, rule: ScoringRule, data: PageData): Markup {
  const { id, text, type, video, dimension, task, level, twin, tags } = row.question;
  const [style, verdict] = mark(row);
  const isLong = text.length > SUMMARY_CHARACTERS;
  const summary = isLong
    ? `${[...text.slice(0, SUMMARY_CHARACTERS)].slice(0, -1).join('')}…`
    : text;
  const about = [
    TYPE_LABELS[type],
    dimension,
    task,
    level && `level ${level}`,
    `video ${video}`,
    twin && `twin of ${twin}`,
    row.evidenceSeen === false && 'its evidence was not sent',
  ]
    .filter(Boolean)
    .join(' · ');
  return markup`<details class="question"><summary><span class="mark ${style}">${verdict}</span><span dir="auto">${summary}</span><small>${id}</small></summary>
<div><h3>Question</h3><p class="soft">${about}</p>${isLong && preformatted(text)}${expected(row)}${tags.explanation && markup`<h3>Explanation</h3>${preformatted(tags.explanation)}`}${outcome(row, rule, data)}</div></details>\n`;
}
