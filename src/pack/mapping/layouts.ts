import { columnsOf } from '../questions/columns';
import type { Release } from '../questions/types';
import { columnsNamedBy } from './columns-of-map';
import { inferMap, possibleAnswers, type Inferred, type Surroundings } from './infer-map';
import { FILE_NAME_COLUMN, SINGLE_FIELDS, type ColumnMap, type Layout, type Sheet } from './types';

export const numbered = (prefix: string): string[] => [0, 1, 2, 3, 4].map((at) => `${prefix}${at}`);

/** The names that most tables have. A layout states how it differs. */
export const USUAL: ColumnMap = {
  id: [],
  video: 'video',
  question: 'question',
  options: ['options'],
  answer: 'answer',
  answerForm: 'auto',
};
export const BY_INDEX: ColumnMap = { ...USUAL, answerForm: 'from-0' };
const BY_VIDEO_PATH: ColumnMap = { ...USUAL, video: 'video_path', options: [] };

/** One file for each task, as MVBench has and others copy. */
export const FILE_PER_TASK: ColumnMap = {
  ...USUAL,
  options: ['candidates'],
  answerForm: 'text',
  task: FILE_NAME_COLUMN,
};

/** Published tables that need no mapping by hand, besides those of the listed benchmarks. */
const LAYOUTS = {
  'A file for each task': {
    map: FILE_PER_TASK,
    path: /(^|\/)(json\/\w+|(action|object|moving|fine_grained)_\w+)\.json$/,
  },
  "EgoSchema, lmms-eval's copy": {
    map: { ...BY_INDEX, id: ['question_idx'], video: 'video_idx', options: ['option'] },
    submission: { form: 'from-0', id: ['video_idx'] },
  },
  // Its answers are in a file of their own, by id.
  EgoSchema: {
    map: {
      ...BY_INDEX,
      answer: undefined,
      id: ['q_uid'],
      video: 'q_uid',
      options: numbered('option '),
    },
    submission: { form: 'from-0' },
  },
  // Its ts is where the answer is seen. Sent alone, that part would make the question easier.
  TVQA: {
    map: {
      ...BY_INDEX,
      id: ['qid'],
      video: 'vid_name',
      question: 'q',
      options: numbered('a'),
      answer: 'answer_idx',
      evidence: 'ts',
    },
    submission: { form: 'from-0' },
  },
  'Perception Test': {
    map: {
      ...BY_INDEX,
      id: ['video_id', 'id'],
      video: 'video_id',
      answer: 'answer_id',
      dimension: 'area',
    },
    marks: ['reasoning'],
  },
  // Its options are often numbers too, so only its name tells that its answers are positions.
  TOMATO: {
    map: { ...BY_INDEX, id: ['id'], video: 'key', task: 'motion_type' },
    marks: ['demonstration_type'],
  },
  // These four ask some questions at a moment, and what follows it must not be seen.
  StreamingBench: {
    map: { ...BY_VIDEO_PATH, options: ['options'], task: 'task_type' },
    marks: ['time_stamp', 'required_ability'],
    amend: ({ time_stamp }) => ({ clip_end_s: time_stamp }),
  },
  'OVO-Bench': {
    map: { ...BY_INDEX, id: ['id'], answer: 'gt', task: 'task' },
    marks: ['realtime'],
    amend: ({ realtime }) => ({ clip_end_s: realtime }),
  },
  EgoTextVQA: {
    map: {
      ...BY_VIDEO_PATH,
      id: ['video_id', 'question_id'],
      video: 'video_id',
      answer: 'correct_answer',
      task: 'question_type',
    },
    marks: ['task_setting', 'timestamp'],
    amend: ({ timestamp }) => ({ clip_end_s: timestamp }),
  },
  MovieChat: {
    map: { ...BY_VIDEO_PATH, task: 'task' },
    marks: ['fps', 'num_frame', 'time'],
    amend: ({ time, fps }) => ({ clip_end_s: Number(time) / Number(fps) || null }),
  },
  MLVU: {
    map: { ...FILE_PER_TASK, task: 'question_type' },
    marks: ['duration'],
    when: ({ question_type: task }) =>
      /^(plotQA|findNeedle|ego|count|order|anomaly_reco|topic_reasoning)$/.test(String(task)),
  },
} satisfies Record<string, Layout>;

/** Punctuation counts, since Video-MME has both `videoID` and `video_id`. */
const caseless = (name: string): string => name.normalize('NFKC').trim().toLowerCase();

/** The table's own spelling of a column, unless it has none or several. */
function spelling(name: string, columns: string[]): string | undefined {
  if (name === FILE_NAME_COLUMN || columns.includes(name)) return name;
  const alike = columns.filter((column) => caseless(column) === caseless(name));
  return alike.length === 1 ? alike[0] : undefined;
}

const hasAll = (columns: string[], wanted: string[]): boolean =>
  wanted.every((name) => spelling(name, columns) !== undefined);

export const fits = (map: ColumnMap, columns: string[]): boolean =>
  hasAll(columns, columnsNamedBy(map));

function speltAs(map: ColumnMap, columns: string[]): ColumnMap {
  const spelt = (name: string): string => spelling(name, columns)!;
  const { clip } = map;
  const singles = SINGLE_FIELDS.flatMap((field) =>
    map[field] ? [[field, spelt(map[field])]] : [],
  );
  return {
    ...map,
    ...Object.fromEntries(singles),
    id: map.id.map(spelt),
    options: map.options.map(spelt),
    ...(clip && {
      clip: { start: clip.start && spelt(clip.start), end: clip.end && spelt(clip.end) },
    }),
  };
}

type Found = Layout & Inferred & { release?: Release; source: 'own' | 'published' | 'inferred' };

/** The first of a pack's own maps that fits a table, or a published layout, or what its columns show. */
export function layoutFor(
  sheet: Sheet,
  own: ColumnMap[],
  releases: readonly Release[],
  around: Surroundings,
): Found | undefined {
  const { file, columns, rows } = sheet;
  const isMeant = ({ map, marks = [], path, when }: Layout): boolean =>
    fits(map, columns) &&
    hasAll(columns, marks) &&
    (!when || rows.every(({ cells }) => when(cells))) &&
    // A layout that is known only by its path must not override what a table says of itself.
    (!path || (path.test(file) && !statesItself(columns)));
  const published = [
    ...releases.flatMap((release) => release.layouts?.map((each) => ({ ...each, release })) ?? []),
    ...Object.values<Layout>(LAYOUTS),
  ].map((layout): Found => ({ ...layout, source: 'published' }));
  const spelt = (layout: Found): Found => ({ ...layout, map: speltAs(layout.map, columns) });
  const whole = [...own.map((map): Found => ({ map, source: 'own' })), ...published].find(isMeant);
  if (whole) return spelt(whole);

  // A test split has the same columns, but for the answer's.
  const testSplit = published
    .map((layout) => ({ ...layout, map: { ...layout.map, answer: undefined } }))
    .filter(isMeant)
    .map(spelt)
    .find(({ map }) => !possibleAnswers(sheet, map).length);
  if (testSplit) return testSplit;
  const inferred = inferMap(sheet, around);
  return inferred && { ...inferred, source: 'inferred' };
}

function statesItself(columns: string[]): boolean {
  const { id, task, type } = columnsOf(columns).fields;
  return Boolean(id ?? task ?? type);
}
