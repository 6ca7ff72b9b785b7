import type { QuestionType, TimeSpan } from '../../src/pack/types';
import {
  birdsIn,
  BLAMED_PLACE,
  CAMERA_STOPS,
  EVENTS,
  LAMP_COUNT,
  LAMP_PERCENT,
  moonTrend,
  NARRATION,
  place,
  PLACES,
  RANKED_PLACES,
  RECOVERY_COLOUR,
  SCENES,
  YEARS,
} from './story';

export interface SampleQuestion {
  id: string;
  type: QuestionType;
  dimension: string;
  task: string;
  question: string;
  options?: string[];
  /** The text of each right option, or the one reference text. */
  right: string[];
  evidence: TimeSpan[];
  gap?: TimeSpan;
  /** DVBench's further columns. */
  tags?: Record<string, string>;
}

const { rise, map, bars, moon, lamps, fall } = SCENES;

const trueOrFalse = (holds: boolean): Pick<SampleQuestion, 'type' | 'options' | 'right'> => ({
  type: 'truefalse',
  options: ['True', 'False'],
  right: [holds ? 'True' : 'False'],
});

const chartOrder = Object.entries({ line: rise, map, bars, scatter: moon, donut: lamps })
  .sort(([, a], [, b]) => a.startSeconds - b.startSeconds)
  .map(([chart]) => chart);

const [steepestFall] = YEARS.slice(1)
  .map(({ year, birds }) => ({ year, change: birds - birdsIn(year - 1) }))
  .sort((a, b) => a.change - b.change);

const narrative: SampleQuestion[] = [
  {
    id: 'suspect',
    type: 'choice',
    dimension: 'Narrative',
    task: 'Plot',
    question: 'Which place does the town blame at first?',
    options: ['Stadium', 'Harbour', 'Lighthouse', 'Old Town'],
    right: [BLAMED_PLACE],
    evidence: [map],
    tags: { chart_type: 'map' },
  },
  {
    id: 'chart-order',
    type: 'choice',
    dimension: 'Narrative',
    task: 'Structure',
    question: 'In which order do the kinds of chart first appear?',
    options: [
      'line, map, bars, scatter, donut',
      'map, line, bars, donut, scatter',
      'line, bars, map, donut, scatter',
      'map, bars, line, scatter, donut',
    ],
    right: [chartOrder.join(', ')],
    evidence: [rise, map, bars, moon, lamps],
    tags: { chart_type: 'combined' },
  },
  {
    id: 'cause-and-remedy',
    type: 'open',
    dimension: 'Narrative',
    task: 'Plot',
    question:
      'What does the video suggest made the problem worse, and what did the islanders do about it?',
    right: [
      `More petrels fell after the ferry terminal opened in ${EVENTS.cause.year}, most of them at the ` +
        `${RANKED_PLACES[0]!.name.toLowerCase()}. The islanders shielded or switched off most of their lamps.`,
    ],
    evidence: [rise, bars, lamps],
    tags: { chart_type: 'combined' },
  },
];

const animation: SampleQuestion[] = [
  {
    id: 'camera',
    type: 'choice',
    dimension: 'Animation',
    task: 'Camera',
    question:
      'The camera zooms in on one place on the map and then pans to another. Where does the pan end?',
    options: ['Old Town', 'Lighthouse', 'Stadium', 'Harbour'],
    right: [CAMERA_STOPS[1]],
    evidence: [map],
    tags: { chart_type: 'map', animation_editorial_layer: 'Camera' },
  },
  {
    id: 'bars-sorted',
    dimension: 'Animation',
    task: 'Change on screen',
    question: 'When the bars first form, they are already sorted from longest to shortest.',
    ...trueOrFalse(PLACES.every((spot, index) => spot === RANKED_PLACES[index])),
    evidence: [bars],
    tags: { chart_type: 'bar', animation_editorial_layer: 'Elements of Visualization' },
  },
  {
    id: 'line-colour',
    type: 'choice',
    dimension: 'Animation',
    task: 'Change on screen',
    question: 'When the line chart returns, in which colour is the new part of the line drawn?',
    options: ['violet', 'teal', 'red', 'yellow'],
    right: [RECOVERY_COLOUR],
    evidence: [fall],
    tags: { chart_type: 'line', animation_editorial_layer: 'Elements of Visualization' },
  },
];

const perception: SampleQuestion[] = [
  {
    id: 'birds-2018',
    type: 'exact',
    dimension: 'Chart Perception',
    task: 'Read a value',
    question: 'How many young petrels were found grounded in 2018?',
    right: [String(birdsIn(2018))],
    evidence: [rise],
    tags: { chart_type: 'line' },
  },
  {
    id: 'marked-events',
    type: 'multi',
    dimension: 'Chart Perception',
    task: 'Read a label',
    question: 'Which events are marked on the line chart?',
    options: [
      'Ferry terminal opens',
      'Stadium is built',
      'Lighthouse is repaired',
      'Lamps are changed',
    ],
    right: Object.values(EVENTS).map(({ label }) => label),
    evidence: [rise, fall],
    tags: { chart_type: 'line' },
  },
  {
    id: 'shielded-share',
    type: 'choice',
    dimension: 'Chart Perception',
    task: 'Read a value',
    question: 'What share of the lamps was shielded?',
    options: ['20%', '25%', '35%', '45%'],
    right: [`${LAMP_PERCENT.Shielded}%`],
    evidence: [lamps],
    tags: { chart_type: 'pie' },
  },
];

const reasoning: SampleQuestion[] = [
  {
    id: 'harbour-minus-lighthouse',
    type: 'exact',
    dimension: 'Chart Reasoning',
    task: 'Calculate',
    question: 'How many more birds were found at the Harbour than at the Lighthouse?',
    right: [String(place('Harbour').birds - place('Lighthouse').birds)],
    evidence: [bars],
    tags: { chart_type: 'bar', chart_reas_type: 'Difference' },
  },
  {
    id: 'over-thirty',
    type: 'multi',
    dimension: 'Chart Reasoning',
    task: 'Compare',
    question: 'At which places were more than 30 birds found?',
    options: ['Lighthouse', 'Harbour', 'Old Town', 'Stadium'],
    right: PLACES.filter(({ birds }) => birds > 30).map(({ name }) => name),
    evidence: [bars],
    tags: { chart_type: 'bar', chart_reas_type: 'Categorization' },
  },
  {
    id: 'moon',
    type: 'choice',
    dimension: 'Chart Reasoning',
    task: 'Find a pattern',
    question: 'As the moon gets fuller, what happens to the number of birds grounded in a night?',
    options: ['It tends to rise', 'It tends to fall', 'It stays level', 'It peaks at half moon'],
    right: [moonTrend().slope < 0 ? 'It tends to fall' : 'It tends to rise'],
    evidence: [moon],
    tags: { chart_type: 'scatter', chart_reas_type: 'Association' },
  },
  {
    id: 'lamps-off',
    type: 'choice',
    dimension: 'Chart Reasoning',
    task: 'Calculate',
    question: 'How many lamps were switched off?',
    options: ['140', '180', '260', '320'],
    right: [String((LAMP_COUNT * LAMP_PERCENT['Switched off']) / 100)],
    evidence: [lamps],
    tags: { chart_type: 'pie', chart_reas_type: 'Proportion' },
  },
  {
    id: 'steepest-fall',
    type: 'choice',
    dimension: 'Chart Reasoning',
    task: 'Find a pattern',
    question:
      'In which year did the number of grounded birds fall by the most birds from the year before?',
    options: ['2018', '2022', '2023', '2024'],
    right: [String(steepestFall!.year)],
    evidence: [fall],
    tags: { chart_type: 'line', chart_reas_type: 'Extreme' },
  },
  {
    id: 'last-against-first',
    dimension: 'Chart Reasoning',
    task: 'Compare',
    question:
      'The last year on the line chart had fewer than half as many grounded birds as the first.',
    ...trueOrFalse(YEARS.at(-1)!.birds < YEARS[0]!.birds / 2),
    evidence: [fall],
    tags: { chart_type: 'line', chart_reas_type: 'Proportion' },
  },
];

const alignment: SampleQuestion = {
  id: 'missing-line',
  type: 'cloze',
  dimension: 'Alignment',
  task: 'Restore narration',
  question: 'What does the narrator say in the missing passage?',
  right: [NARRATION.insight.text],
  gap: NARRATION.insight,
  evidence: [moon],
  tags: { chart_type: 'scatter', alignment_semantic_label: 'data insight' },
};

export const QUESTIONS = [...narrative, ...animation, ...perception, ...reasoning, alignment];
