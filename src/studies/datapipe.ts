import type { HostAccess } from '../pack/remote/hosted-request';
import type { Return } from './return-code';

export const DATAPIPE_HOST = 'pipe.jspsych.org';
/** DataPipe gives up after a minute. */
const PATIENCE_MS = 70_000;
/** The organiser's own check leaves this among the answers, also in tables that DataPipe derives. */
export const TRIAL_NOTE = 'A trial by the organiser. It holds no answers.';

export interface Parcel {
  filename: string;
  data: string;
}

export interface Undelivered {
  /** For the organiser, and for a participant to pass on. */
  reason: string;
  /** Trying again soon may well succeed. */
  isPassing: boolean;
}

const REFUSALS = new Map([
  ['EXPERIMENT_NOT_FOUND', 'DataPipe has no experiment with this ID.'],
  [
    'DATA_COLLECTION_NOT_ACTIVE',
    'Data collection is switched off for this experiment at DataPipe.',
  ],
  ['EXPERIMENT_FINALIZED', 'This experiment has been finalised at DataPipe, and takes no more.'],
  ['SESSION_LIMIT_REACHED', 'This experiment has reached its session limit at DataPipe.'],
  [
    'INVALID_DATA',
    'This experiment’s validation at DataPipe must allow JSON, and require no field but trial_type.',
  ],
]);

/** From the ID, or from the address of the experiment's page. */
export function experimentIdIn(typed: string): string {
  const id = /^(?:https?:\S*\/admin\/)?([\w-]+)\/?$/.exec(typed.trim())?.[1];
  if (id) return id;
  throw new Error('That is not an experiment ID. Copy it from the experiment’s page at DataPipe.');
}

/** A new experiment refuses anything but rows with a `trial_type`. */
const rowsOf = (fields: object): string =>
  `${JSON.stringify([{ trial_type: 'throughline', ...fields }], null, 1)}\n`;

/** The same answers get the same name, which DataPipe stores once. More answers get another. */
export function parcelOf(sent: Return, code: string): Parcel {
  const { study, participant, prolific, finished, answers } = sent;
  return {
    filename: `${study}-${participant}-${answers.length}${finished ? '' : '-partial'}.json`,
    data: rowsOf({ study, participant, ...prolific, answered: answers.length, finished, code }),
  };
}

export const trialParcel = (study: string, nowMs: number): Parcel => ({
  filename: `throughline-trial-${study}-${nowMs}.json`,
  data: rowsOf({ study, note: TRIAL_NOTE }),
});

/** Resolves to nothing once DataPipe has the parcel. Rejects only when it is cancelled. */
export async function deliver(
  experimentID: string,
  parcel: Parcel,
  { fetch, signal }: HostAccess,
): Promise<Undelivered | undefined> {
  // Older phones have no `AbortSignal.any`.
  const attempt = new AbortController();
  const timer = setTimeout(() => attempt.abort(), PATIENCE_MS);
  signal?.addEventListener('abort', () => attempt.abort(), { signal: attempt.signal });
  try {
    const response = await fetch(`https://${DATAPIPE_HOST}/api/data/`, {
      method: 'POST',
      headers: { 'Content-Type': 'application/json' },
      body: JSON.stringify({ experimentID, ...parcel }),
      credentials: 'omit',
      signal: attempt.signal,
    });
    return await whyNotStored(response);
  } catch {
    signal?.throwIfAborted();
    return { reason: 'DataPipe could not be reached. Check the connection.', isPassing: true };
  } finally {
    clearTimeout(timer);
    attempt.abort();
  }
}

async function whyNotStored(response: Response): Promise<Undelivered | undefined> {
  const { status } = response;
  // With 202, DataPipe holds it until the organiser's storage answers. A 200 is someone else's.
  if (status === 201 || status === 202) return undefined;
  const { error, message } = Object(await response.json().catch(() => ({})));
  // An earlier attempt arrived, and only its reply was lost.
  if (error === 'FILE_EXISTS' || error === 'OSF_FILE_EXISTS') return undefined;
  const said = typeof message === 'string' ? `: ${message.replace(/\.$/, '')}` : '';
  return {
    reason: REFUSALS.get(error) ?? `DataPipe answered with status ${status}${said}.`,
    isPassing: status !== 400,
  };
}
