import type { ExportedFile } from '../../base/exported-file';
import { hashOfText } from '../../base/hashes';
import { messageOf } from '../../base/message-of';
import { countOf } from '../../base/wording';
import { parseObject, refuseNewer, ResultsError, textIn } from '../../formats/saved-json';
import { choiceOf, modelSettings } from '../../providers/model-settings';
import { transcriptsOf, type Transcribed } from '../plan-run';
import type { Run } from '../types';
import { EXPERIMENT_FILE } from './experiment-schema';
import type { ExperimentPlan } from './types';

const KIND = 'throughline-experiment';
const FORMAT = 1;

export interface SavedExperiment {
  plan: ExperimentPlan;
  /** What it was planned on. A file written by hand may not say. */
  pack?: { title: string; questions: number; digest: string; isSample?: boolean };
  /** Automatic subtitles by the video's fingerprint, so that a repeat sends the same ones. */
  transcripts: Map<string, Transcribed>;
}

/** Changes when a question, its options or its answer does, but not with a file's name. */
function packDigest({ questions }: Run): string {
  const asked = questions.map(({ text, options, answer }) => [
    text,
    options.toSorted(),
    answer.kind === 'text' ? answer.text : answer.indices.map((at) => options[at]).sort(),
  ]);
  return hashOfText(JSON.stringify(asked)).slice(0, 16);
}

/** The plan, without keys or answers. */
export function experimentFile(plan: ExperimentPlan, runs: Run[]): ExportedFile {
  const first = runs[0]!;
  const transcripts = transcriptsOf(runs);
  const content = {
    kind: KIND,
    format: FORMAT,
    ...plan,
    models: plan.models.map(({ settings, price }) => ({
      ...choiceOf(settings),
      price,
    })),
    pack: {
      title: first.pack.title,
      questions: first.questions.length,
      digest: packDigest(first),
      isSample: /^sample\b/.test(first.pack.id) || undefined,
    },
    transcripts: transcripts.size ? Object.fromEntries(transcripts) : undefined,
  };
  const text = `${JSON.stringify(content, null, 2)}\n`;
  return { name: 'experiment.json', type: 'application/json', text };
}

/** Rejects with a `ResultsError` that names the file, the field and the cause. */
export async function readExperimentFile(
  name: string,
  bytes: Uint8Array,
): Promise<SavedExperiment> {
  const { kind, format, ...content } = parseObject(name, await textIn(name, bytes));
  if (kind !== KIND) {
    throw new ResultsError(
      `${name} is not an experiment file. Save one on the Experiments screen.`,
    );
  }
  refuseNewer(name, format, FORMAT);
  const parsed = EXPERIMENT_FILE.safeParse(content);
  if (!parsed.success) {
    const { path, message } = parsed.error.issues[0]!;
    throw new ResultsError(`${[name, path.join('.'), message].filter(Boolean).join(': ')}.`);
  }
  const { pack, transcripts = {}, models, ...plan } = parsed.data;
  const planned = models.map(({ price, ...choice }, at) => {
    try {
      return { settings: modelSettings(choice), price };
    } catch (error) {
      throw new ResultsError(`${name}: models.${at}: ${messageOf(error)}`);
    }
  });
  return {
    plan: { ...plan, models: planned },
    pack,
    transcripts: new Map(Object.entries(transcripts)),
  };
}

/** A warning when a repeat asks other questions than the file was saved with. */
export function otherQuestions({ pack }: SavedExperiment, run: Run): string | undefined {
  if (!pack || pack.digest === packDigest(run)) return undefined;
  return `The experiment was planned on ${countOf(pack.questions, 'question')} of "${pack.title}". These ${run.questions.length} are not the same, so the scores will not repeat its own.`;
}
