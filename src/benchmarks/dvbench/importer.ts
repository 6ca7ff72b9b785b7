import { nameKey, nameLookup } from '../../base/name-key';
import { hasClozeMask } from '../../pack/cloze';
import { quoted, RowError } from '../../pack/problems';
import { reorderOptions } from '../../pack/question';
import { parseSubtitles } from '../../pack/subtitles/read-subtitles';
import { DIMENSIONS, knownDimension } from '../../pack/taxonomy';
import type { Question, TimeSpan } from '../../pack/types';
import { cellText, optionalText, tagsFrom } from '../../pack/questions/cells';
import { drawnOrder } from '../../pack/questions/drawn-order';
import { cellOf, distractorsOf, requiredText } from '../../pack/questions/fields';
import { MOST_OPTIONS } from '../../pack/questions/options';
import type { Importer, Row } from '../../pack/questions/types';

const TYPES = {
  EM: 'exact',
  MCQ_single: 'choice',
  MCQ_multiple: 'multi',
  Open_ended: 'cloze',
} as const;
const releaseType = nameLookup({ EM: [], MCQ_single: [], MCQ_multiple: [], Open_ended: [] });

export const TAGS = {
  chart_type: 'Chart type',
  chart_reas_type: 'Reasoning type',
  animation_editorial_layer: 'Animation layer',
  alignment_semantic_label: 'Insight or context',
};

function isReleaseRow(row: Row): boolean {
  const { fields, options } = row.columns;
  const type = releaseType(cellText(cellOf(row, 'type')));
  if (!type || nameKey(fields.type!) !== 'questiontype' || fields.options || options.length)
    return false;
  return DIMENSIONS.dvbench.includes(knownDimension(cellText(cellOf(row, 'dimension'))) ?? '');
}

/** `DVBench_QA.jsonl` as published, or its rows saved in any other form of table. */
export const importer: Importer = {
  recognises: (rows) => rows.filter(isReleaseRow).length >= rows.length / 2,
  reader: () => (row) => {
    const type = typeOf(row);
    const text = requiredText(row, 'question');
    const answer = requiredText(row, 'answer');
    const split = optionalText(cellOf(row, 'split'));
    const question: Question = {
      id: requiredText(row, 'id'),
      video: requiredText(row, 'video'),
      type,
      text,
      options: [],
      answer: { kind: 'text', text: answer },
      dimension: dimensionOf(row, type),
      ...(split && { split }),
      evidence: [],
      tags: tagsOf(row),
    };
    if (type === 'exact') return question;
    return type === 'cloze' ? asCloze(question, row) : withOfficialOptions(question, answer, row);
  },
};

function typeOf(row: Row): Question['type'] {
  const written = requiredText(row, 'type');
  const type = releaseType(written);
  if (type) return TYPES[type];
  const known = Object.keys(TYPES).join(', ');
  throw new RowError(`The question_type ${quoted(written)} is not one of DVBench's: ${known}.`);
}

function dimensionOf(row: Row, type: Question['type']): string {
  const written = requiredText(row, 'dimension');
  const dimension = knownDimension(written) ?? written;
  if (!DIMENSIONS.dvbench.includes(dimension)) {
    const known = DIMENSIONS.dvbench.join(', ');
    throw new RowError(`The dimension ${quoted(written)} is not one of DVBench's: ${known}.`);
  }
  if ((type === 'cloze') !== (dimension === 'Alignment')) {
    throw new RowError('In DVBench, the type Open_ended and the dimension Alignment go together.');
  }
  return dimension;
}

function tagsOf({ cells, columns }: Row): Question['tags'] {
  const entries = Object.entries(tagsFrom(cells, columns.tags)).map(([written, value]) => {
    const name = Object.keys(TAGS).find((tag) => nameKey(tag) === nameKey(written)) ?? written;
    // The release's README capitalises these labels, and its rows do not.
    return [name, name === 'alignment_semantic_label' ? value.toLowerCase() : value];
  });
  return Object.fromEntries(entries);
}

function withOfficialOptions(question: Question, answer: string, row: Row): Question {
  const isMulti = question.type === 'multi';
  const right = (isMulti ? answer.split(';') : [answer]).map((text) => text.trim()).filter(Boolean);
  if (isMulti && right.length < 2) {
    throw new RowError('An MCQ_multiple answer needs two or more texts, separated by semicolons.');
  }
  const options = [...right, ...distractorsOf(row)];
  const repeated = options.find((text, at) => options.indexOf(text) < at);
  if (repeated) throw new RowError(`The option ${quoted(repeated)} is listed twice.`);
  if (options.length < 2 || options.length > MOST_OPTIONS) {
    throw new RowError(
      `A question needs 2 to ${MOST_OPTIONS} options, and this has ${options.length}.`,
    );
  }
  return reorderOptions(
    { ...question, options, answer: { kind: 'options', indices: right.map((_, at) => at) } },
    drawnOrder(question.id, options.length),
  );
}

/** The options were listed right answers first, and then drawn with seed 0. */
export function withSeed(question: Question, seed: number): Question {
  if (seed === 0 || question.answer.kind !== 'options') return question;
  const held = drawnOrder(question.id, question.options.length);
  const wanted = drawnOrder(question.id, question.options.length, seed);
  return reorderOptions(
    question,
    wanted.map((position) => held.indexOf(position)),
  );
}

/** The text is the video's SRT file, whose line breaks are written as a backslash and an n. */
function asCloze(question: Question, { warn }: Row): Question {
  const text = question.text.replace(/(\\r)?\\n/g, '\n').trim();
  const gap = maskedSpan(text);
  if (!gap) warn('No cue in this question is masked, so the time of its gap is unknown.');
  return { ...question, text, ...(gap && { gap }) };
}

function maskedSpan(subtitles: string): TimeSpan | undefined {
  const masked = parseSubtitles('', subtitles).cues.filter(({ text }) => hasClozeMask(text));
  if (!masked.length) return undefined;
  const endSeconds = masked.reduce((last, cue) => Math.max(last, cue.endSeconds), 0);
  return { startSeconds: masked[0]!.startSeconds, endSeconds };
}
