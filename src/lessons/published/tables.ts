import { DIMENSIONS } from '../../pack/taxonomy';
import { DVBENCH_CLOSED } from '../../reports/groups';
import type { Topic } from '../tour/types';
import dvbench from './dvbench.json';
import { DVBENCH, SERIESBENCH, type Paper } from './papers';
import seriesbench from './seriesbench.json';

/** From 0 to 100, as printed: one value for each column. */
type Rows = Record<string, number[]>;

export interface PublishedTable {
  id: string;
  title: string;
  /** What to take from it, and what to beware of. */
  reading: string;
  paper: Paper;
  /** Where in the paper. */
  place: string;
  measure: 'accuracy' | 'score';
  columns: string[];
  /** A ranking of models, or the conditions under which each model was tried. */
  body: { kind: 'ranking'; rows: Rows } | { kind: 'conditions'; byModel: Record<string, Rows> };
}

const SERIES_COLUMNS = [...DIMENSIONS.seriesbench, 'Overall'];
const ofSeriesBench = { paper: SERIESBENCH, measure: 'accuracy', columns: SERIES_COLUMNS } as const;
const ofDvbench = { paper: DVBENCH, place: 'main results, from the authors’ project page' };

const SERIES_MAIN: PublishedTable = {
  ...ofSeriesBench,
  id: 'drama',
  title: 'People follow a drama far better than models do',
  reading:
    'Overall, people scored 95.8%. The best model, asked directly, scored 62.8%, and random guessing 37.7%.',
  place: 'Table 3',
  body: { kind: 'ranking', rows: seriesbench.table3 },
};

export const CHAIN_ABLATION: PublishedTable = {
  ...ofSeriesBench,
  id: 'chains',
  title: 'PC-DCoT gains 13 to 14 points, and needs both chains',
  reading: 'Overall, each of the four models lost points when either chain was left out.',
  place: 'Tables 3 and 6',
  body: {
    kind: 'conditions',
    byModel: Object.fromEntries(
      Object.entries(seriesbench.table6).map(([model, rows]) => [
        model,
        { ...rows, 'Asked directly': (seriesbench.table3 as Rows)[model]! },
      ]),
    ),
  },
};

const DVBENCH_MAIN: PublishedTable = {
  ...ofDvbench,
  id: 'data-videos',
  title: 'On data videos, the best model is 14 points behind people overall',
  reading:
    'Size does not decide: Qwen3.5-27B beats two larger models of its family. A model’s overall figure pools the questions; the figure for people is the mean of the four dimensions.',
  measure: 'accuracy',
  columns: [...DVBENCH_CLOSED, 'Overall'],
  body: { kind: 'ranking', rows: dvbench.accuracy },
};

const DVBENCH_ALIGNMENT: PublishedTable = {
  ...ofDvbench,
  id: 'narration',
  title: 'Restoring the narration is scored by likeness',
  reading:
    'BLEU-2 and METEOR count words shared with the real line, BERTScore compares meaning, and EMScore compares the words with the frames. Compare models within one metric only.',
  measure: 'score',
  columns: ['BLEU-2', 'METEOR', 'BERTScore F1', 'EMScore', 'EMScore_ref'],
  body: { kind: 'ranking', rows: dvbench.alignment },
};

export const PUBLISHED: PublishedTable[] = [
  SERIES_MAIN,
  {
    ...ofSeriesBench,
    id: 'inputs',
    title: 'Subtitles alone do about as well as frames alone',
    reading:
      'With the question only, the models were near guessing. Frames or subtitles added 12 to 17 points overall, and having both added little more.',
    place: 'Table 5',
    body: { kind: 'conditions', byModel: seriesbench.table5 },
  },
  {
    ...ofSeriesBench,
    id: 'episodes',
    title: 'More episodes help little, or do harm',
    reading:
      'On the tasks that span episodes, the episode before added 1.2 points for two models and cost the third 3.5. Later episodes lowered every overall score.',
    place: 'Table 4',
    columns: ['Plot', 'Engagement', 'Empathy', 'Overall'],
    body: { kind: 'conditions', byModel: seriesbench.table4 },
  },
  CHAIN_ABLATION,
  DVBENCH_MAIN,
  DVBENCH_ALIGNMENT,
];

/** The figures closest to a stop of the tour: its own where the paper has them, else its dimension's. */
export function publishedFor(topic: Topic): { table: PublishedTable; column?: string } {
  if (topic.name === 'Alignment') return { table: DVBENCH_ALIGNMENT };
  if (topic.paper === 'DVBench') return { table: DVBENCH_MAIN, column: topic.dimension };
  const { models, tasks } = seriesbench.table10;
  const scores = (tasks as Rows)[topic.name];
  if (!scores) return { table: SERIES_MAIN, column: topic.dimension };
  const rows = Object.fromEntries(models.map((model, at) => [model, [scores[at]!]]));
  return {
    table: {
      ...ofSeriesBench,
      id: topic.slug,
      title: `How models did on ${topic.title}`,
      reading: 'One task has few test questions, so small differences mean little.',
      place: 'Table 10',
      columns: [topic.title],
      body: { kind: 'ranking', rows },
    },
  };
}
