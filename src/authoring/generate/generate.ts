import { shortHash } from '../../base/hashes';
import { inLanes } from '../../base/in-lanes';
import { passageOf, stallGuard, type Passage } from '../../evaluation/stall-guard';
import type { Ask, AskControl, AskOutcome } from '../../providers/types';
import { put, type Change } from '../changes';
import { stamp, type Outcome, type Project } from '../project';
import { payment } from './payments';
import { outcomeId, type Footage, type Planned } from './requests';
import type { Stage } from './stage';

export const CONCURRENCY = 4;

export interface Workbench {
  ask: Ask;
  control: AskControl;
  footage: Footage;
  current(): Project;
  /** Stores what one request gave, as soon as it arrives. */
  deliver(changes: Change[]): void;
  pay(payment: Change): void;
}

export interface StageProgress {
  settled: number;
  made: number;
  /** Requests that gave no reply, or one with a fault. */
  faulty: number;
  /** Why the rest were not sent. */
  stopped?: string;
}

/** Sends the requests and reads their replies. A fault in one touches no other. */
export async function generate(
  stage: Stage,
  planned: Planned[],
  bench: Workbench,
  onProgress: (progress: StageProgress) => void,
): Promise<StageProgress> {
  const progress: StageProgress = { settled: 0, made: 0, faulty: 0 };
  async function ask(each: Planned): Promise<Passage> {
    if (progress.stopped) return { kind: 'stopped' };
    const { job, trial } = each;
    const answer: AskOutcome =
      each.kind === 'ready'
        ? await bench.ask(each.request, bench.control)
        : { kind: 'failed', message: each.reason };
    if (answer.kind === 'stopped') {
      progress.stopped ??= answer.message;
      return answer;
    }
    if (answer.kind === 'reply' && !answer.cached) bench.pay(payment(answer.key, answer.reply));

    const project = bench.current();
    const record = (fields: Pick<Outcome, 'state' | 'problems' | 'reply'>): Change => {
      progress.faulty += Number(fields.problems.length > 0);
      const about = { stage: stage.name, subject: job.subject, input: shortHash(job.input), trial };
      return put('outcomes', { ...stamp(), id: outcomeId(stage, job), ...about, ...fields });
    };
    if (answer.kind === 'failed') {
      bench.deliver([record({ state: 'failed', problems: [answer.message], reply: '' })]);
    } else if (each.kind === 'ready' && project.videos.has(job.video.id)) {
      const { changes, problems, isUsable } = job.read(answer.reply, {
        project,
        maker: { kind: 'model', model: each.request.model.model, editedByPerson: false },
        video: job.video.id,
        durationSeconds: bench.footage.infoOf(job.video.id)?.durationSeconds,
      });
      progress.made += new Set(changes.map(({ id }) => id)).size;
      const reply = problems.length ? answer.reply.text : '';
      bench.deliver([...changes, record({ state: isUsable ? 'done' : 'again', problems, reply })]);
    }
    progress.settled++;
    onProgress({ ...progress });
    return each.kind === 'ready' ? passageOf(answer) : { kind: 'unsent' };
  }
  const askInTurn = stallGuard({
    items: planned,
    videoOf: ({ job }) => job.video.id,
    concurrency: CONCURRENCY,
    ask,
    onStall: (message) => (progress.stopped ??= message),
  });
  await inLanes(planned, CONCURRENCY, askInTurn);
  return progress;
}
