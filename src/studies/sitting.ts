import { sum } from '../base/averages';
import type { TimeSpan } from '../pack/types';
import { needsVideo, playsVideo, type Condition } from './conditions';
import { mergeSpans } from './hide-gaps';
import type { Paper } from './paper';
import type { Given } from './reply-text';
import type { Return } from './return-code';
import type { Step } from './steps';

/** The entry of those who take part in the organiser's own browser. */
export const HERE = 'here';

interface Viewing {
  /** What has been on screen. */
  watched: TimeSpan[];
  lengthSeconds: number;
  outcome?: 'went on' | 'skipped';
}

/** One person's progress, kept on their own device. Every change gives a new object. */
export interface Sitting extends Omit<Return, 'viewings' | 'finished'> {
  /** How the person came in, such as the number of their link. A reload comes in the same way. */
  entry: string;
  title: string;
  stage: 'check' | 'practice' | 'test' | 'ended' | 'put away';
  viewings: Record<number, Viewing>;
  /** On the step that is showing. */
  spentSeconds: number;
  finished: boolean;
  /** What there is to hand in so far. It needs no paper, so it outlives a link that breaks. */
  code?: string;
  /** The name under which DataPipe last took these answers. */
  deliveredAs?: string;
  /** Counts the changes, so that a tab left behind cannot undo another's. */
  revision: number;
}

/** Where a device keeps its sittings. */
export interface SittingStore {
  sittings(study: string): Promise<Sitting[]>;
  /** Gives the stored sitting instead, if another tab has changed it since revision `basedOn`. */
  putSitting(sitting: Sitting, basedOn: number): Promise<Sitting | undefined>;
}

const PSEUDONYM_LETTERS = 'ABCDEFGHJKMNPQRSTVWXYZ0123456789';

/** Six characters from six random bytes. The first is a letter, so no spreadsheet sees a number. */
export const pseudonymFrom = (bytes: Uint8Array): string =>
  Array.from(bytes, (byte, at) => PSEUDONYM_LETTERS[byte % (at ? 32 : 22)]).join('');

export function beginSitting(
  { design }: Paper,
  who: Pick<Sitting, 'participant' | 'seat' | 'entry' | 'together' | 'prolific'> & {
    condition: Condition;
  },
): Sitting {
  const checks = design.playbackCheck && playsVideo(who.condition) && !who.together;
  return {
    ...who,
    study: design.id,
    title: design.title,
    stage: checks ? 'check' : design.practice ? 'practice' : 'test',
    playback: 'not checked',
    answers: [],
    viewings: {},
    spentSeconds: 0,
    finished: false,
    revision: 0,
  };
}

/** The steps that are left. A skipped video takes with it the questions that rest on it. */
export function stepsLeft(steps: Step[], { answers, viewings }: Sitting): Step[] {
  const answered = new Set(answers.map(({ question }) => question));
  const isSkipped = (video: number): boolean => viewings[video]?.outcome === 'skipped';
  return steps.filter(({ video, question, needs = [] }) =>
    question === undefined
      ? !viewings[video]?.outcome
      : !answered.has(question) && ![video, ...needs].some(isSkipped),
  );
}

function withViewing(sitting: Sitting, video: number, change: Partial<Viewing>): Sitting {
  const viewing = { watched: [], lengthSeconds: 0, ...sitting.viewings[video], ...change };
  return { ...sitting, viewings: { ...sitting.viewings, [video]: viewing } };
}

export function withWatched(
  sitting: Sitting,
  video: number,
  spans: TimeSpan[],
  lengthSeconds: number,
): Sitting {
  const watched = mergeSpans([...(sitting.viewings[video]?.watched ?? []), ...spans]);
  return withViewing(sitting, video, { watched, lengthSeconds });
}

export const withOutcome = (
  sitting: Sitting,
  video: number,
  outcome: Viewing['outcome'],
): Sitting => ({ ...withViewing(sitting, video, { outcome }), spentSeconds: 0 });

export function withAnswer(sitting: Sitting, question: number, given: Given): Sitting {
  const seconds = Math.round(sitting.spentSeconds * 10) / 10;
  const answers = [...sitting.answers, { question, given, seconds }];
  return { ...sitting, answers, spentSeconds: 0 };
}

/** Someone who walks away has no last screen, so the code is kept up from the first answer on. */
export function withCode(sitting: Sitting, codeOf?: (sent: Return) => string): Sitting {
  if (!sitting.answers.length && sitting.stage !== 'ended') return sitting;
  return { ...sitting, code: codeOf?.(returnOf(sitting)) };
}

export function returnOf(sitting: Sitting): Return {
  const { study, participant, seat, condition, together, finished, playback, answers } = sitting;
  const viewings = Object.entries(sitting.viewings).map(([video, viewing]) => {
    const seconds = sum(viewing.watched.map((span) => span.endSeconds - span.startSeconds));
    const percent = Math.min(100, Math.round((100 * seconds) / viewing.lengthSeconds) || 0);
    return {
      video: Number(video),
      watchedPercent: needsVideo(condition) && !together ? percent : null,
      skipped: viewing.outcome === 'skipped',
    };
  });
  const sent = { study, participant, seat, condition, together, finished, playback, answers };
  return { ...sent, viewings, ...(sitting.prolific && { prolific: sitting.prolific }) };
}
