import { groupBy } from '../base/group-by';
import { nameKey } from '../base/name-key';
import { error, quoted, warning } from './problems';
import { isClosed } from './question';
import { answerKey } from './questions/conflicts';
import type { DraftQuestion } from './questions/types';
import { NEEDS, type DeclaredColumn, type Problem, type Question, type Series } from './types';

const HIGHEST_LEVEL = 99;

/** Gives a row the fields of the columns that its pack declares. They stay among its tags too. */
export function withDeclaredColumns<Draft extends Pick<DraftQuestion, 'question' | 'where'>>(
  draft: Draft,
  declared: DeclaredColumn[],
  problems: Problem[],
): Draft {
  const tags = Object.entries(draft.question.tags);
  const cell = (column: DeclaredColumn): string | undefined =>
    declared.includes(column) ? tags.find(([name]) => nameKey(name) === column)?.[1] : undefined;
  const [twin, writtenLevel, writtenNeeds] = [cell('twin'), cell('level'), cell('needs')];

  const number = Number(writtenLevel?.normalize('NFKC'));
  const level = Number.isInteger(number) && number >= 1 && number <= HIGHEST_LEVEL && number;
  if (writtenLevel && !level) {
    const message = `The level ${quoted(writtenLevel)} is left out. Give a whole number from 1 to ${HIGHEST_LEVEL}.`;
    problems.push(warning(draft.where, message));
  }
  const needs = NEEDS.find((name) => name === nameKey(writtenNeeds ?? ''));
  if (writtenNeeds && !needs) {
    const message = `The needs ${quoted(writtenNeeds)} is left out. Give one of: ${NEEDS.join(', ')}.`;
    problems.push(warning(draft.where, message));
  }
  const fields = { ...(twin && { twin }), ...(level && { level }), ...(needs && { needs }) };
  return { ...draft, question: { ...draft.question, ...fields } };
}

export function whyNoTwins(question: Question, twin: Question | undefined): string | undefined {
  if (!twin) return 'no question has that id';
  if (twin === question) return 'that is its own id';
  if (twin.twin !== question.id) return 'that question does not name it as its twin';
  if (!isClosed(question.type) || !isClosed(twin.type)) return 'only closed questions have twins';
  if (twin.type !== question.type) return 'their types differ';
  if (twin.text !== question.text) return 'their words differ';
  if (JSON.stringify(twin.options) !== JSON.stringify(question.options))
    return 'their options differ, or stand in another order';
  if (answerKey(twin) === answerKey(question)) return 'they have the same answer';
  const other = (['split', 'level', 'needs'] as const).find((key) => twin[key] !== question[key]);
  return other && `they differ in the column "${other}"`;
}

/** Leaves out the halves of broken pairs, and gives each of the other questions its world. */
export function withTwinsChecked(
  questions: Question[],
  drafts: DraftQuestion[],
  series: Series[],
  problems: Problem[],
): Question[] {
  const byId = new Map(questions.map((question) => [question.id, question]));
  const rows = groupBy(drafts, ({ question }) => question.id);
  const sound = questions.filter((question) => {
    const fault = question.twin && whyNoTwins(question, byId.get(question.twin));
    if (!fault) return true;
    const message = `Question ${quoted(question.id)} is left out. It names ${quoted(question.twin!)} as its twin, but ${fault}.`;
    problems.push(error(rows.get(question.id)?.[0]?.where ?? question.id, message));
    return false;
  });
  const worldOf = joinVideos([
    ...series.map(({ episodes }) => episodes),
    ...sound.flatMap(({ video, twin }) => (twin ? [[video, byId.get(twin)!.video]] : [])),
  ]);
  return sound.map((question) => ({ ...question, world: worldOf(question.video) }));
}

/** Union and find. Videos that the groups connect are named after the least of them. */
function joinVideos(groups: string[][]): (video: string) => string {
  const parents = new Map<string, string>();
  function rootOf(video: string): string {
    let root = video;
    while (parents.has(root)) root = parents.get(root)!;
    for (let at = video, next; at !== root; at = next) {
      next = parents.get(at)!;
      parents.set(at, root);
    }
    return root;
  }
  for (const group of groups) {
    for (const video of group) {
      const [least, other] = [rootOf(group[0]!), rootOf(video)].sort() as [string, string];
      if (least !== other) parents.set(other, least);
    }
  }
  return rootOf;
}
