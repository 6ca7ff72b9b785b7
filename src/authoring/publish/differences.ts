import { clockSpan } from '../../base/clock-time';
import { groupBy } from '../../base/group-by';
import { plainText } from '../../base/plain-text';
import { countOf } from '../../base/wording';
import { quoted } from '../../pack/problems';
import type { Question } from '../../pack/types';
import { spanLabel } from '../annotation';
import { inOrder, type Item, type Project } from '../project';
import type { Edition } from './edition';

const MOST_NAMED = 3;

/** A sentence on some things, which names the first few. None if there are none. */
function sentenceOn(names: string[], noun: string, fate: string, plural?: string): string[] {
  if (!names.length) return [];
  const distinct = [...new Set(names)];
  const more = distinct.length > MOST_NAMED ? ', …' : '';
  const some = distinct.slice(0, MOST_NAMED).join(', ');
  return [`${countOf(names.length, noun, plural)} ${fate} (${some}${more}).`];
}

export const leftOutCounts = ({ leftOut }: Edition): string[] =>
  [...groupBy(leftOut, ({ reason }) => reason)].map(
    ([reason, { length }]) => `${countOf(length, 'question')} left out: ${reason}`,
  );

/**
 * Everything of a project that an edition leaves out or writes otherwise, in sentences. It compares
 * the two, so that nothing depends on each step of an export owning up.
 */
export function differencesOf(project: Project, edition: Edition): string[] {
  const changes = edition.questions.map((question) =>
    changesTo(project.items.get(question.id)!, question),
  );
  const byField = groupBy(changes.flat(), ({ field, now }) => (now ? '' : field));
  return [
    ...leftOutCounts(edition),
    ...annotationsLeftOut(project, edition),
    ...[...byField].flatMap(([field, group]) =>
      field
        ? `The ${field} of ${countOf(group.length, 'question')} is left out.`
        : sentenceOn(
            group.map(({ was, now }) => `${quoted(was)} as ${quoted(now)}`),
            'text',
            'rewritten',
          ),
    ),
  ];
}

interface FieldChange {
  field: string;
  was: string;
  /** Empty when it is left out. */
  now: string;
}

const pair = (field: string, was: string, now = ''): FieldChange => ({
  field,
  was: plainText(was),
  now,
});

function changesTo(item: Item, question: Question): FieldChange[] {
  const written = question.options.length ? item.options.map(plainText).filter(Boolean) : [];
  // Options may have moved, so only those that are no longer there are paired with the new ones.
  const fresh = question.options.filter((option) => !written.includes(option));
  return [
    pair('question', item.text, question.text),
    ...written
      .filter((option) => !question.options.includes(option))
      .map((option, at) => pair('option', option, fresh[at])),
    pair('dimension', item.dimension, question.dimension),
    pair('task', item.task, question.task),
    pair('statement', item.statement, question.tags.statement),
    ...Object.entries(item.tags).map(([name, value]) => pair(name, value, question.tags[name])),
    ...(item.evidence.length && !question.evidence.length ? [pair('evidence', 'some')] : []),
  ].filter(({ was, now }) => was && was !== now);
}

function annotationsLeftOut(project: Project, edition: Edition): string[] {
  const shown = new Set(edition.series.map(({ id }) => id));
  const asked = new Set(edition.questions.map(({ id }) => project.items.get(id)!.statementId));
  const titleOf = (series: string): string => quoted(project.series.get(series)?.title ?? '');
  return [
    ...sentenceOn(
      inOrder(project.spans)
        .filter((span) => !plainText(spanLabel(project, span)))
        .map((span) => `${project.videos.get(span.video)?.name} at ${clockSpan(span)}`),
      'span',
      'left out, with no label',
    ),
    ...sentenceOn(
      inOrder(project.characters)
        .filter(({ name, series }) => !plainText(name) && shown.has(series))
        .map(({ series }) => `in ${titleOf(series)}`),
      'character',
      'left out, with no name',
    ),
    ...sentenceOn(
      [...project.series.keys()].filter((id) => !shown.has(id)).map(titleOf),
      'series',
      'left out, with no video',
      'series',
    ),
    ...sentenceOn(
      inOrder(project.statements)
        .filter(({ id, text }) => plainText(text) && !asked.has(id))
        .map(({ text }) => quoted(text)),
      'statement',
      'left out, with no question',
    ),
    ...(project.clips.size || project.insights.size || project.facts.size
      ? ['Chart clips, insights and records are left out. The project’s file keeps them.']
      : []),
  ];
}
