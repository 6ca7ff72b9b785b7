import { nameKey } from '../../base/name-key';
import { DIMENSIONS, TASKS } from '../../pack/taxonomy';
import type { Question } from '../../pack/types';
import { DIMENSION_EXPLANATIONS, LAYER_EXPLANATIONS } from './dvbench-topics';
import { TASK_EXPLANATIONS } from './seriesbench-tasks';
import type { Explanation, Topic } from './types';

function topic(
  place: Pick<Topic, 'paper' | 'level' | 'name' | 'dimension'>,
  explanation: Explanation & { title?: string },
): Topic {
  const slug = place.name.toLowerCase().replaceAll(' ', '-');
  return { slug, title: place.name, ...place, ...explanation };
}

const layers = Object.entries(LAYER_EXPLANATIONS).map(([name, explanation]) =>
  topic({ paper: 'DVBench', level: 'layer', name, dimension: 'Animation' }, explanation),
);

/** Both taxonomies in the papers' order, with the animation layers after their dimension. */
export const TOPICS: Topic[] = [
  ...TASKS.map(({ name, dimension }) =>
    topic({ paper: 'SeriesBench', level: 'task', name, dimension }, TASK_EXPLANATIONS[name]!),
  ),
  ...DIMENSIONS.dvbench.flatMap((name) => [
    topic(
      { paper: 'DVBench', level: 'dimension', name, dimension: name },
      DIMENSION_EXPLANATIONS[name]!,
    ),
    ...layers.filter(({ dimension }) => dimension === name),
  ]),
];

function illustrates(question: Question, { level, name }: Topic): boolean {
  if (level === 'task') return question.task === name;
  if (level === 'dimension') return question.dimension === name;
  const written = question.tags.animation_editorial_layer ?? '';
  return written.split('|').some((layer) => nameKey(layer) === nameKey(name));
}

export const topicsOf = (question: Question): Topic[] =>
  TOPICS.filter((subject) => illustrates(question, subject));

/** The tour's name for a task, which makes sense without its group. */
export const taskTitle = (task: string): string => TASK_EXPLANATIONS[task]?.title ?? task;

/** In the pack's order. An example of a dimension comes late if a layer's stop opens on it. */
export function examplesOf(questions: Question[], subject: Topic): Question[] {
  const examples = questions.filter((question) => illustrates(question, subject));
  if (subject.level !== 'dimension') return examples;
  const taken = new Set(layers.map((layer) => examples.find((q) => illustrates(q, layer))));
  return examples.toSorted((a, b) => Number(taken.has(a)) - Number(taken.has(b)));
}

/** A newcomer's first questions, which follow the sample's story and then turn to its charts. */
export const FIRST_TOPICS: Topic[] = [
  'Presence',
  'Impact',
  'Interaction',
  'Foreshadowing and Payoff',
  'Timeline',
  'Alignment',
].map((name) => TOPICS.find((each) => each.name === name)!);
