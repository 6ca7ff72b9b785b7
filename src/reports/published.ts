import { bestOf } from '../base/best-of';
import { countOf, listed } from '../base/wording';
import { benchmarkOf, scorerName } from '../benchmarks/list';
import type { Benchmark, Board, Contrast, Entry } from '../benchmarks/types';
import { settingsAsSent } from '../evaluation/as-sent';
import {
  describeDraw,
  describeEpisodes,
  describeInputs,
  describeMethod,
  describeOptionOrder,
  describeSampling,
  respondentLabel,
} from '../evaluation/describe-settings';
import { describeOracles } from '../evaluation/oracles';
import { listedValues } from '../evaluation/settings';
import type { Run, RunSettings } from '../evaluation/types';
import { OFFICIAL, prompt } from '../settings/prompt';
import { accuracyFigure, closedRows } from './figures';
import { formatValue } from './format';
import type { Difference, Published, Report } from './types';

type Scored = Pick<Report, 'run' | 'rows' | 'coverage' | 'rules'>;

/** A run beside its benchmark's published scores. Null where the two cannot be compared. */
export function besidePublished(report: Scored): Published | null {
  const { run, rows } = report;
  const benchmark = benchmarkOf(run.pack);
  // A pack with a title of its own only borrows the format.
  if (!benchmark?.entry || run.pack.title !== benchmark.title) return null;
  if (run.diagnosis || describeOracles(run.settings)) return null;

  const sent = settingsAsSent(run);
  const board = bestOf(benchmark.entry.boards, (each) => -unlike(each, sent).length)[0]!;
  const closed = closedRows(rows);
  const columns = board.columns
    .map(([heading, takes], at) => {
      const taken = closed.filter(({ question }) => takes?.(question) ?? true);
      return { heading, at, figure: accuracyFigure(taken) };
    })
    .filter(({ figure }) => figure.value !== null);
  if (!columns.length) return null;

  const { sampling } = sent.frames;
  const ownFrames = sampling.kind === 'count' ? sampling.count : `${sampling.fps} a second`;
  const isModel = sent.respondent.kind === 'model';
  return {
    title: ['Beside published scores', board.condition].filter(Boolean).join(', '),
    note: board.note,
    sources: board.sources,
    columns: columns.map(({ heading }) => heading),
    own: {
      model: respondentLabel(sent.respondent),
      frames: isModel ? (sent.inputs.includes('frames') ? ownFrames : 0) : undefined,
      figures: columns.map(({ figure }) => figure),
    },
    rows: board.rows.map((row) => ({ ...row, values: columns.map(({ at }) => row.values[at]!) })),
    differences: [
      ...inQuestions(report, benchmark.entry, board),
      ...inAsking(run, sent, benchmark, board),
      ...inMarking(report, benchmark.entry),
    ].map((each) => ({ ...each, ours: sentence(each.ours), theirs: sentence(each.theirs) })),
  };
}

const sentence = (text: string): string =>
  text.startsWith('lmms') ? text : text.charAt(0).toUpperCase() + text.slice(1);

/** The inputs that only one of the two had. */
function unlike({ inputs }: Board, sent: RunSettings): string[] {
  if (!inputs || sent.respondent.kind !== 'model') return [];
  const [theirs, ours] = [new Set<string>(inputs), new Set<string>(sent.inputs)];
  return [...theirs, ...ours].filter((name) => theirs.has(name) !== ours.has(name));
}

function* inQuestions(
  { run, coverage }: Scored,
  { size }: Entry,
  board: Board,
): Generator<Difference> {
  const { count, of } = board.questions ?? { count: size.questions };
  const { scored, inRun, inPack } = coverage;
  if (scored !== count || inPack !== count) {
    const isSample = run.settings.limit !== null && inRun < inPack;
    const part = scored < inPack ? `${scored.toLocaleString('en')} of ` : '';
    yield {
      setting: 'Questions',
      ours: `${part}${countOf(inPack, 'question')}${isSample ? `, sampled ${describeDraw(run)}` : ''}`,
      theirs: countOf(count, 'question') + (of ? `, in ${of}` : ''),
    };
  }
  const { shuffle, rotation, seed } = run.settings;
  if (shuffle || rotation || (seed !== 0 && benchmarkOf(run.pack)?.seeding)) {
    const ours = describeOptionOrder(run.settings, run.pack);
    yield { setting: 'Option order', ours, theirs: 'As published' };
  }
}

const departure = (setting: string, contrast?: Contrast): Difference[] =>
  contrast ? [{ setting, ours: contrast.ours, theirs: contrast.theirs }] : [];

function* inAsking(
  run: Run,
  sent: RunSettings,
  { title, entry }: Benchmark,
  board: Board,
): Generator<Difference> {
  const { respondent, inputs, frames } = sent;
  if (respondent.kind === 'imported') {
    const theirs = board.inputs ? `${listed(board.inputs)}, with ${title}’s prompt` : 'Not stated';
    yield { setting: 'What was sent', ours: 'Not known: made with other software', theirs };
  }
  if (respondent.kind !== 'model') return;

  const { departures = {} } = entry!;
  if (unlike(board, sent).length) {
    const ours = describeInputs(sent, 'frames');
    yield { setting: 'Inputs', ours, theirs: listed(board.inputs!) };
  }
  if (inputs.includes('frames')) {
    const count = frames.sampling.kind === 'count' ? frames.sampling.count : undefined;
    if (count === undefined || board.rows.some((row) => row.frames !== count)) {
      // A blind baseline's 0 says nothing of the others.
      const stated = board.rows.some((row) => row.frames);
      const theirs = stated ? 'By model, as above' : 'Not stated';
      yield { setting: 'Frames', ours: describeSampling(frames.sampling), theirs };
    }
    if (departures.frameSize) {
      const ours = `At most ${frames.maxSidePixels} pixels on the longer side`;
      yield { setting: 'Frame size', ours, theirs: departures.frameSize };
    }
  }
  if (inputs.includes('subtitles')) {
    yield* departure('Subtitles', departures.subtitles);
    if (run.videos.some(({ transcribedBy }) => transcribedBy))
      yield { setting: 'Source of subtitles', ours: 'Partly transcribed', theirs: `${title}’s` };
  }
  if (sent.prompt === OFFICIAL) yield* departure('Prompt', departures.prompt);
  else {
    const theirs = departures.prompt?.theirs ?? `${title}’s`;
    yield { setting: 'Prompt', ours: prompt.describe!(sent.prompt), theirs };
  }
  if (sent.method !== 'direct')
    yield { setting: 'Method', ours: describeMethod(sent), theirs: 'Asked directly' };
  if (sent.episodes)
    yield { setting: 'Episodes', ours: describeEpisodes(sent), theirs: 'One video' };

  for (const [{ name, label, group, describe, default: usual }, value] of listedValues(sent)) {
    if (name === 'temperature') {
      const { temperature } = board;
      const theirs = temperature === undefined ? 'Not stated' : describe!(temperature);
      if (temperature === undefined ? value : value !== temperature)
        yield { setting: label, ours: describe!(value), theirs };
    } else if (
      group !== 'run' &&
      !usual &&
      describe &&
      value != null &&
      !UNTELLING.includes(name)
    ) {
      yield { setting: label, ours: describe(value), theirs: 'Not stated' };
    }
  }
}

/** Told above, or without a bearing on what a model answers. Cut-off replies have their own notice. */
const UNTELLING = ['prompt', 'tier', 'maxTokens'];

function* inMarking({ run, rows, rules }: Scored, { departures }: Entry): Generator<Difference> {
  const { respondent, scoring } = run.settings;
  if (!rules || respondent.kind === 'baseline' || respondent.kind === 'people') return;
  if (scoring !== 'official') {
    const { official } = rules.accuracy;
    const theirs = `${scorerName(run.pack)}’s, which gives this run ${formatValue(official)}`;
    yield { setting: 'Scoring rule', ours: 'Standard', theirs };
  }
  const isUnread = rows.some(
    (row) =>
      ((scoring === 'official' ? row.reading : row.otherReading)?.status ?? 'answered') !==
      'answered',
  );
  if (isUnread) yield* departure('Replies that the official rule cannot read', departures?.unread);
}
