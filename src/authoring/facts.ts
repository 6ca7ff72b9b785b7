import { sum } from '../base/averages';
import { groupBy } from '../base/group-by';
import { nameKey } from '../base/name-key';
import { placeOf } from './annotation';
import { patch, type Change } from './changes';
import { touchedByPerson } from './items';
import { aboutOf, lookUp, type Calculation, type Fact, type Item, type Project } from './project';
import { writtenIn, type Operation } from './vocabulary';

export const subjectOf = ({ context, breakdown, focus }: Fact): string =>
  [focus, context, breakdown]
    .map((part) => part.trim())
    .filter(Boolean)
    .join(' · ');

export interface FactGroup {
  shared: 'measure' | 'subject';
  name: string;
  facts: Fact[];
}

/** The records of one video that share a measure or a subject, and come from different moments. */
export function linkedGroups(facts: Fact[]): FactGroup[] {
  const names = {
    measure: (fact: Fact) => fact.measure.trim(),
    subject: (fact: Fact) => fact.focus.trim() || fact.context.trim(),
  };
  return (['measure', 'subject'] as const).flatMap((shared) =>
    [...groupBy(facts, (fact) => nameKey(names[shared](fact)))]
      .filter(([key, group]) => key && new Set(group.map((fact) => fact.startSeconds)).size > 1)
      .map(([, group]) => ({ shared, name: names[shared](group[0]!), facts: group })),
  );
}

export const areLinked = (facts: Fact[]): boolean =>
  linkedGroups(facts).some((group) => group.facts.length === facts.length);

export const OPERATION_LABELS: Record<Operation, string> = {
  difference: 'First minus second',
  sum: 'Sum',
  mean: 'Mean',
  ratio: 'First divided by second',
  percent_change: 'Change from first to second, in percent',
  direction: 'Rise or fall from first to second',
  lookup: 'The second, found through the first',
};

const DIRECTIONS = { en: ['fall', 'same', 'rise'], zh: ['下降', '不变', '上升'] };

export interface Calculated {
  answer: string;
  isRounded: boolean;
}

/** The answer that the records give, to two decimal places. Throws where they give none. */
export function calculate(operation: Operation, facts: Fact[], language: string): Calculated {
  const takesMany = operation === 'sum' || operation === 'mean';
  if (takesMany ? facts.length < 2 : facts.length !== 2) {
    throw new Error(`This calculation needs two records${takesMany ? ' or more' : ''}.`);
  }
  const used = operation === 'lookup' ? facts.slice(1) : facts;
  const bare = used.find(({ value }) => value === null);
  if (bare) throw new Error(`The record "${bare.text}" has no number.`);
  // A ratio may divide one measure by another, as in dollars for each person.
  const units = new Set(used.map(({ unit }) => unit.trim().toLowerCase()));
  if (operation !== 'ratio' && units.size > 1) {
    throw new Error(
      `The records have different units: ${[...units].map((unit) => unit || 'none').join(' and ')}.`,
    );
  }
  const values = used.map(({ value }) => value!);
  const [first, second] = values as [number, number];
  if (operation === 'lookup') return { answer: written(first), isRounded: false };
  if (operation === 'direction') {
    const answer = DIRECTIONS[writtenIn(language)][Math.sign(second - first) + 1]!;
    return { answer, isRounded: false };
  }
  // Sums and differences of decimals are exact, once rounded to the places that went in.
  const places = Math.max(...values.map((value) => written(value).split('.')[1]?.length ?? 0));
  const [total, gap] = [sum(values), first - second].map((each) =>
    Number(each.toFixed(places)),
  ) as [number, number];
  const result = {
    difference: gap,
    sum: total,
    mean: total / values.length,
    ratio: first / second,
    percent_change: (-gap / Math.abs(first)) * 100,
  }[operation];
  if (!Number.isFinite(result)) throw new Error('This calculation divides by zero.');

  if (operation === 'sum' || operation === 'difference')
    return { answer: written(result), isRounded: false };
  const exact = Number(result.toPrecision(15));
  const rounded =
    (Math.sign(exact) * Math.round(Number((Math.abs(exact) * 100).toPrecision(14)))) / 100;
  return { answer: written(rounded), isRounded: rounded !== exact };
}

const written = (value: number): string =>
  (value || 0).toLocaleString('en-US', { useGrouping: false, maximumFractionDigits: 20 });

/** The answer that an item's records give now. Throws where they give none. */
export function recomputed(project: Project, { operation, facts }: Calculation): string {
  const found = lookUp(project.facts, facts);
  if (found.length < facts.length) throw new Error('One of its records has been removed.');
  return calculate(operation, found, aboutOf(project).language).answer;
}

/** An item's fields for a calculation. Its answer is empty while the records give none. */
export function withCalculation(
  project: Project,
  calculation: Calculation,
): Pick<Item, 'calculation' | 'reference' | 'evidence'> {
  const evidence = lookUp(project.facts, calculation.facts).map(placeOf);
  try {
    return { calculation, evidence, reference: recomputed(project, calculation) };
  } catch {
    // The review queue names the cause.
    return { calculation, evidence, reference: '' };
  }
}

/** A corrected record corrects the answers that rest on it, and returns them for review. */
export function editFact(project: Project, fact: Fact, fields: Partial<Fact>): Change[] {
  const edit = { ...fields, maker: touchedByPerson(fact.maker) };
  const after = { ...project, facts: new Map(project.facts).set(fact.id, { ...fact, ...edit }) };
  const followers = [...project.items.values()].flatMap((item) => {
    if (!item.calculation?.facts.includes(fact.id)) return [];
    const { reference, evidence } = withCalculation(after, item.calculation);
    const isSame = reference === item.reference;
    const status = isSame || item.status === 'rejected' ? item.status : 'unreviewed';
    return patch('items', item.id, { reference, evidence, status });
  });
  return [patch('facts', fact.id, edit), ...followers];
}
