import { modelName } from '../model-name';
import type { QuestionRow, Report } from '../types';
import { usageFields } from './usage-fields';

/** One line per question, with enough on each to rebuild its reply without the run. */
export function predictionsJsonl({ rows, run: { settings } }: Report): string {
  const origin = { model: modelName(settings.respondent), seed: settings.seed };
  return rows.map((row) => `${onOneLine({ ...lineOf(row), ...origin })}\n`).join('');
}

/** Python's `splitlines` would also break at these three, which JSON leaves unescaped. */
function onOneLine(value: object): string {
  const escape = (character: string): string =>
    `\\u${character.charCodeAt(0).toString(16).padStart(4, '0')}`;
  return JSON.stringify(value).replace(/[\x85\u2028\u2029]/g, escape);
}

function lineOf({
  question,
  answer,
  status,
  reading,
  scores,
  credit,
  errorLabels,
}: QuestionRow): object {
  const replied = answer?.kind === 'reply' ? answer : undefined;
  const reply = replied?.replies[0];
  const hasTrials = replied !== undefined && replied.replies.length > 1;
  // Fields that are undefined here are left out of the line.
  return {
    question_id: question.id,
    status,
    raw_response: reply?.text ?? null,
    prediction: reading?.prediction ?? null,
    correct: reading?.correct ?? null,
    scores,
    options: question.options,
    frame_times_s: reply?.frameTimesSeconds ?? [],
    usage: usageFields(reply?.usage ?? null),
    cost_usd: reply?.costUsd ?? null,
    trace: null,
    explanation: reading?.explanation,
    error: answer?.kind === 'failed' ? answer.message : undefined,
    finish: reply?.finish,
    trials: hasTrials ? replied.replies.map(({ text }) => text) : undefined,
    credit: hasTrials ? credit : undefined,
    max_tokens: replied?.maxTokens,
    replaced_cost_usd: replied?.replacedCostUsd,
    served_model: reply?.servedModel,
    notes: reply?.notes,
    error_labels: errorLabels.length
      ? errorLabels.map(({ kind, by }) => ({
          kind,
          by: by.kind,
          model: by.kind === 'model' ? by.model : undefined,
        }))
      : undefined,
  };
}
