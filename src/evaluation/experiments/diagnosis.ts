import { seededOrder } from '../../base/seeded';
import { countOf } from '../../base/wording';
import { mostFrames } from '../../media/frame-plan';
import type { Sampling } from '../../media/types';
import { isMarked } from '../../pack/question';
import type { Question } from '../../pack/types';
import { findProvider } from '../../providers/list';
import { defaultRetrieval } from '../../retrieval/settings';
import { withoutIdle } from '../../settings/values';
import { respondentLabel } from '../describe-settings';
import { correctionOf } from '../forecast/run-correction';
import { episodesShown, seriesOf, videoObstacle, videosShown } from '../neighbours';
import { describeOracles, eventsByVideo } from '../oracles';
import { planRun, transcriptsOf, type RunSource } from '../plan-run';
import { brokenLimit } from '../run-limits';
import { modelOf, needsVideoFiles, SettingsError } from '../settings';
import {
  INPUTS,
  type AnswerRecord,
  type Diagnosis,
  type Identity,
  type InputName,
  type Run,
  type RunSettings,
} from '../types';
import type { Condition, ExperimentPlan, InputSetting } from './types';

// "Why did it fail?" is an experiment on a run's errors and on a sample of its right answers.

const STEP_LABELS: Record<Diagnosis['step'], string> = {
  repeat: 'Asked again, unchanged',
  evidence: 'Only the evidence',
  events: 'The events as text',
};

/** As many right answers as errors are asked again, and at least this many. */
const FEWEST_CONTROLS = 30;
/** This many of the run's replies tell the forecast how much the model reads and writes. */
const MOST_MEASURED = 200;
/** Denser frames of a few seconds of evidence would show the same again. */
const EVIDENCE_FPS = 2;

/** What a report knows of a run and its questions. */
export interface Marked {
  run: Run;
  rows: {
    question: Question;
    answer?: AnswerRecord;
    trialReadings: { correct: boolean | null }[];
    evidenceSeen: boolean | null;
  }[];
}

type Row = Marked['rows'][number];

/** Of several trials the first counts, so that each error is one reply. */
const isError = ({ trialReadings }: Row): boolean => !trialReadings[0]!.correct;

const candidatesIn = ({ rows }: Marked): Row[] =>
  rows.filter(
    ({ question, trialReadings }) =>
      isMarked(question) && question.evidence.length && trialReadings.length,
  );

/** Why this run's errors cannot be looked into, if they cannot. */
export function diagnosisProblem(marked: Marked): string | undefined {
  const { settings, rebuilt, diagnosis } = marked.run;
  if (settings.respondent.kind !== 'model') return 'Only a model can be asked again.';
  if (rebuilt) return 'This run was rebuilt from its reports, so its requests cannot be repeated.';
  if (diagnosis || describeOracles(settings)) return 'Start from an ordinary run.';
  if (!marked.rows.some(({ question }) => question.evidence.length))
    return 'These questions have no evidence. Fill in the evidence column, and run them again.';
  if (!candidatesIn(marked).some(isError)) return 'No closed question with evidence is wrong.';
  return undefined;
}

/** A run has one such experiment in a browser, so a second click or tab cannot pay for another. */
export const diagnosisId = ({ id }: Run): string => `why-${id}`;

/** The outline of the experiment. Its model and limits may be changed before `planDiagnosis`. */
export function diagnosisPlan(run: Run): ExperimentPlan {
  const { respondent, frames, inputs, episodes, price, method, chains } = run.settings;
  const { promptLanguage, split, shuffle, seed, concurrency, scoring } = run.settings;
  const { sampling, maxSidePixels, quality } = frames;
  return {
    title: `Why did ${respondentLabel(respondent)} fail?`,
    models: [{ settings: modelOf(run), price }],
    methods: [method],
    inputSettings: [{ inputs, sampling, episodes }, evidenceSetting(run), eventsSetting(run)],
    common: {
      ...{ promptLanguage, split, shuffle, seed, concurrency, scoring, maxSidePixels, quality },
      ...{ limit: null, maxCostUsd: null },
      retrieval: chains?.retrieval ?? defaultRetrieval(promptLanguage),
    },
  };
}

/** The run's cast and sound stay in every step, so that no step lacks what the run had. */
const withKept = ({ settings }: Run, ...added: InputName[]): InputName[] =>
  INPUTS.filter(
    (input) =>
      added.includes(input) ||
      (settings.inputs.includes(input) && (input === 'characters' || input === 'audio')),
  );

function evidenceSetting(run: Run, hasVideos = true): InputSetting {
  const maxFrames = mostFrames(run.settings.frames.sampling);
  const sampling: Sampling = { kind: 'rate', fps: EVIDENCE_FPS, maxFrames };
  const { provider, model } = modelOf(run);
  const isBlind = findProvider(provider)?.blindModels?.test(model);
  const frames: InputName[] = hasVideos && !isBlind ? ['frames'] : [];
  return { inputs: withKept(run, ...frames, 'subtitles', 'evidence'), sampling };
}

/** The events take the place of the pictures, as far back as any evidence lies. */
function eventsSetting(run: Run): InputSetting {
  const { series, questions, settings } = run;
  let previous = settings.episodes?.previous ?? 0;
  for (const { video, evidence } of questions) {
    const episodes = seriesOf(series, video)?.episodes ?? [];
    for (const at of evidence.map((span) => episodes.indexOf(span.video)))
      if (at >= 0) previous = Math.max(previous, episodes.indexOf(video) - at);
  }
  return {
    inputs: withKept(run, 'subtitles', 'events'),
    sampling: settings.frames.sampling,
    episodes: previous ? { previous, next: 0 } : undefined,
  };
}

/** One run for each step, all on the same questions. Throws a `SettingsError`. */
export function planDiagnosis(
  given: RunSource,
  marked: Marked,
  plan: ExperimentPlan,
  { id, createdAtMs }: Identity,
): Condition[] {
  const problem = diagnosisProblem(marked);
  if (problem) throw new SettingsError(problem);
  const { run } = marked;
  const source = { ...given, transcripts: transcriptsOf([run]) };
  // A run on the subtitles of a pack without its videos can still be given the evidence's subtitles.
  const hasVideos =
    needsVideoFiles(run.settings) || source.pack.videos.some(({ file }) => file.kind === 'found');
  const settings = stepSettings(run, plan, hasVideos);
  const candidates = candidatesIn(marked);
  requireSameVideos(source, run, candidates);

  const planStep = (step: Diagnosis['step'], questions: Question[]): Run =>
    planRun(source, settings[step], { id: `${id}-${step}`, createdAtMs }, questions);
  const { rows, hasEvents } = usableRows(source, candidates, planStep);
  const errors = rows.filter(isError);
  if (!errors.length) {
    throw new SettingsError(
      'No error has its evidence in a video that can be opened. Add the videos to the pack.',
    );
  }
  const rights = rows.filter((row) => !isError(row));
  const drawn = seededOrder(rights, run.settings.seed, ({ question }) => `control ${question.id}`);
  const controls = drawn.slice(0, Math.max(FEWEST_CONTROLS, errors.length));
  const chosen = new Set([...errors, ...controls]);
  const asked = rows.filter((row) => chosen.has(row));
  const questions = asked.map(({ question }) => question);

  const idsOf = (some: Row[]): string[] => some.map(({ question }) => question.id);
  const allErrors = marked.rows.filter(({ trialReadings }) => trialReadings[0]?.correct === false);
  const facts = {
    runId: run.id,
    errorIds: idsOf(errors),
    otherErrors: allErrors.length - errors.length,
    rightAnswers: rights.length,
    unseenIds: idsOf(asked.filter(({ evidenceSeen }) => !evidenceSeen)),
  };
  const steps: Diagnosis['step'][] = hasEvents
    ? ['repeat', 'evidence', 'events']
    : ['repeat', 'evidence'];
  const answers = marked.rows.slice(0, MOST_MEASURED).flatMap(({ answer }) => answer ?? []);
  const correction = correctionOf({ run, answers });
  const model = respondentLabel(settings.repeat.respondent);
  const warning = `These are another run’s ${countOf(errors.length, 'error')} and ${controls.length} of its right answers, so their accuracy is no score.`;
  return steps.map((step, at) => {
    const planned = planStep(step, questions);
    const label = STEP_LABELS[step];
    const condition: Run = {
      ...(step === 'repeat' ? asItWas(planned, run) : planned),
      pack: { ...run.pack, id: source.packId },
      correction,
      notes: [],
      warnings: [warning],
      diagnosis: { ...facts, step },
      experiment: {
        id,
        title: plan.title,
        condition: label,
        model,
        place: at + 1,
        conditions: steps.length,
      },
    };
    const unfit = brokenLimit(condition, source.pack);
    if (unfit) throw new SettingsError(`${label}: ${unfit}`);
    return { model, label, run: condition };
  });
}

function stepSettings(
  run: Run,
  plan: ExperimentPlan,
  hasVideos: boolean,
): Record<Diagnosis['step'], RunSettings> {
  const {
    settings: { baseUrl, maxTokens },
    price,
  } = plan.models[0]!;
  const { concurrency, maxCostUsd } = plan.common;
  const repeat: RunSettings = {
    ...run.settings,
    respondent: { kind: 'model', settings: { ...modelOf(run), baseUrl, maxTokens } },
    ...{ price, concurrency, maxCostUsd, limit: null, shard: null, trials: undefined },
    asksAgain: true,
  };
  const oracle = ({ inputs, sampling, episodes }: InputSetting): RunSettings => ({
    ...withoutIdle(repeat, { inputs }),
    ...{ method: 'direct', chains: undefined, inputs, episodes },
    frames: { ...repeat.frames, sampling },
  });
  return {
    repeat,
    evidence: oracle(evidenceSetting(run, hasVideos)),
    events: oracle(eventsSetting(run)),
  };
}

/** The repeat sends the run's own subtitles and cast, even if the pack's have been edited since. */
function asItWas(planned: Run, { videos, series, settings }: Run): Run {
  const shown = videosShown(series, planned.questions, settings);
  return { ...planned, series, videos: videos.filter(({ id }) => shown.has(id)) };
}

function requireSameVideos(
  { pack, probes }: RunSource,
  { videos, pack: planned }: Run,
  rows: Row[],
): void {
  const inPack = new Set(pack.videos.map(({ id }) => id));
  const other =
    rows.find(({ question }) => !inPack.has(question.video))?.question.video ??
    videos.find(({ id, info }) => {
      const now = probes.get(id)?.info;
      return info && now && now.fingerprint !== info.fingerprint;
    })?.id;
  if (other) {
    throw new SettingsError(
      `The video "${other}" is not the one that this run was sent. Give the run’s own pack, "${planned.title}".`,
    );
  }
}

/** The questions that every step can ask. Events are a step where half of the questions have them. */
function usableRows(
  { pack }: RunSource,
  candidates: Row[],
  planStep: (step: Diagnosis['step'], questions: Question[]) => Run,
): { rows: Row[]; hasEvents: boolean } {
  const trial = planStep(
    'evidence',
    candidates.map(({ question }) => question),
  );
  const rows = candidates.filter(({ question: { video, evidence } }) => {
    const inReach = new Set(episodesShown(trial.series, video, trial.settings).map(({ id }) => id));
    return !videoObstacle(trial, video) && evidence.every((span) => inReach.has(span.video));
  });
  const events = eventsByVideo(pack);
  const told = rows.filter(({ question: { video, evidence } }) => {
    const episodes = seriesOf(pack.series, video)?.episodes ?? [video];
    const isTold = (id: string): boolean =>
      events.has(id) && episodes.indexOf(id) <= episodes.indexOf(video);
    return evidence.every((span) => isTold(span.video));
  });
  const hasEvents = 2 * told.length >= rows.length && told.some(isError);
  return { rows: hasEvents ? told : rows, hasEvents };
}
