/** The studio writes Chinese for a Chinese project, and English for any other. */
export const writtenIn = (language: string): 'en' | 'zh' =>
  language.toLowerCase().startsWith('zh') ? 'zh' : 'en';

export const QUESTION_TYPES = ['choice', 'multi', 'truefalse', 'exact', 'open', 'cloze'] as const;

/** DVBench's ten kinds of data fact. */
export const FACT_TYPES = [
  'Value',
  'Proportion',
  'Difference',
  'Distribution',
  'Trend',
  'Rank',
  'Aggregation',
  'Association',
  'Extreme',
  'Categorization',
] as const;

/** DVBench's five kinds of narrative question. */
export const NARRATIVE_KINDS = [
  'VIS-to-topic',
  'Topic-to-VIS',
  'Logical',
  'Title',
  'Attitude',
] as const;

/** DVBench's four editorial layers of animation, as its release spells them. */
export const ANIMATION_LAYERS = [
  'Elements of Visualization',
  'Elements added to Visualization',
  'Camera',
  'Timeline',
];

/** Suggestions only: any other name is kept. */
export const CHART_TYPES = 'bar line area pie scatter map tree infochart combined'.split(' ');

export const CLOZE_LABELS = ['data insight', 'data context'] as const;

export const OPERATIONS = [
  'difference',
  'sum',
  'mean',
  'ratio',
  'percent_change',
  'direction',
  'lookup',
] as const;
export type Operation = (typeof OPERATIONS)[number];

/** The genres of SeriesBench, as suggestions. */
export const GENRES = [
  ...['Urban Life', 'Romance', 'Fantasy', 'Counterattack', 'Family', 'Ancient Style'],
  ...['Campus Life', 'Anime', 'Funny Daily', 'Short Drama', 'Food'],
];
