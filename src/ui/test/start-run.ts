import { answerByBaseline, frequentGuessProblem } from '../../runs/baseline-run';
import { brokenLimit } from '../../runs/plan-run';
import { sendsFrames } from '../../runs/settings';
import type { Run } from '../../runs/types';
import type { OpenPack } from '../packs/open-pack.svelte';
import { addRun } from '../runs/open-run';
import { findVideos, isAtHand } from '../runs/run-videos';

/** How many of a planned run's questions can be asked now. */
export function askableCount(run: Run, open: OpenPack): number {
  if (!sendsFrames(run.settings)) return run.questions.length;
  const found = findVideos(run, [open]);
  return run.questions.filter(({ video }) => isAtHand(found.get(video))).length;
}

/** What stands in the way of a planned run, and what to do about it. */
export function obstacle(run: Run, open: OpenPack): string | undefined {
  const { respondent } = run.settings;
  if (respondent.kind === 'baseline' && respondent.name === 'frequent') {
    return frequentGuessProblem(open.pack);
  }
  if (!sendsFrames(run.settings)) return undefined;
  if (open.checking.busy) return 'Wait until the videos are checked.';
  if (askableCount(run, open) > 0) return brokenLimit(run);
  return 'No question has a video at hand. Add the videos above, or switch off frames in the settings.';
}

export async function startRun(planned: Run, open: OpenPack): Promise<void> {
  const { respondent } = planned.settings;
  if (respondent.kind === 'baseline') {
    const { run, answers } = answerByBaseline(planned, open.pack, respondent.name);
    await addRun(run, answers);
  } else {
    const { asker } = await addRun(planned);
    void asker.ask(['pending']);
  }
}
