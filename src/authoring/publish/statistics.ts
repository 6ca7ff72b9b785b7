import { mean, sum } from '../../base/averages';
import { groupBy } from '../../base/group-by';
import { wordLength, wordsOf } from '../../base/plain-text';
import { answerText } from '../../pack/question';
import type { Question } from '../../pack/types';
import { TYPE_LABELS } from '../../reports/format';
import type { Sheet } from '../../reports/sheets/sheet';
import type { Edition } from './edition';

export interface Statistics {
  figures: [name: string, value: string][];
  splits: string[];
  /** Each row is a name, its questions in all, and then in each split. */
  breakdowns: Sheet[];
}

const MAKERS: Record<string, string> = { person: 'A person', model: 'A model', unknown: 'Unknown' };

const GROUPINGS: Record<string, (question: Question) => string | undefined> = {
  Type: ({ type }) => TYPE_LABELS[type],
  Dimension: ({ dimension }) => dimension,
  Task: ({ task }) => task,
  'Chart type': ({ tags }) => tags.chart_type,
  'Right letter': (question) => (question.type === 'choice' ? answerText(question) : undefined),
  'Made by': ({ tags }) =>
    `${tags.made_with ?? MAKERS[tags.made_by!]}${tags.edited_by_person ? ', edited by a person' : ''}`,
  Review: ({ tags }) => (tags.reviewed === 'yes' ? 'Accepted' : 'Not reviewed'),
};

function lengthInWords(texts: string[]): string {
  const lengths = texts.map((text) => Math.ceil(wordLength(wordsOf(text))));
  lengths.sort((a, b) => a - b);
  return lengths.length
    ? `${mean(lengths).toFixed(1)} words (${lengths[0]} to ${lengths.at(-1)})`
    : '';
}

/** `durations` are the seconds of the videos that are at hand. */
export function statisticsOf(
  { questions, videos, series, spans }: Edition,
  durations: number[],
): Statistics {
  const rank = (split: string): number => ['test', 'val', 'train'].indexOf(split);
  const splits = [...new Set(questions.flatMap(({ split }) => split ?? []))].sort(
    (a, b) => rank(b) - rank(a),
  );
  const counts = (group: Question[]): number[] => [
    group.length,
    ...splits.map((name) => group.filter(({ split }) => split === name).length),
  ];
  const known = durations.length < videos.length ? ` for the ${durations.length} at hand` : '';
  const inSplits = counts(questions)
    .slice(1)
    .map((count, at) => `${count} ${splits[at]}`);
  const figures: [string, string | number][] = [
    ['Questions', questions.length],
    ['Splits', inSplits.join(', ')],
    ['Videos', videos.length],
    ['Running time', durations.length && `${(sum(durations) / 60).toFixed(1)} minutes${known}`],
    ['With subtitles', videos.filter(({ cues }) => cues.length).length],
    ['Series', series.length],
    ['Characters', sum(series.map(({ characters }) => characters.length))],
    ['Annotated spans', spans.length],
    [
      'Question length',
      lengthInWords(questions.filter(({ type }) => type !== 'cloze').map(({ text }) => text)),
    ],
    ['Option length', lengthInWords(questions.flatMap(({ options }) => options))],
  ];
  const breakdowns = Object.entries(GROUPINGS).map(([name, nameOf]): Sheet => ({
    title: `Questions by ${name.toLowerCase()}`,
    columns: [name, 'All', ...splits],
    rows: [...groupBy(questions, (question) => nameOf(question) ?? '')]
      .filter(([group]) => group)
      .sort(([a], [b]) => a.localeCompare(b, 'en'))
      .map(([group, members]) => [group, ...counts(members)]),
  }));
  return {
    figures: figures
      .filter(([, value]) => value)
      .map(([name, value]) => [name, value.toLocaleString('en-US')]),
    splits,
    breakdowns: breakdowns.filter(({ rows }) => rows.length),
  };
}
