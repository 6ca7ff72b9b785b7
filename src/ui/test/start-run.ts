import { sum } from '../../base/averages';
import { groupBy } from '../../base/group-by';
import { answerByBaseline, frequentGuessProblem } from '../../evaluation/baseline-run';
import { videoObstacle } from '../../evaluation/neighbours';
import { brokenLimit } from '../../evaluation/run-limits';
import { needsVideoFiles } from '../../evaluation/settings';
import type { Run } from '../../evaluation/types';
import { uncheckedVideos, withLikelyVideos } from '../../evaluation/unchecked-videos';
import { heavy } from '../heavy';
import type { OpenPack } from '../packs/open-pack.svelte';
import { addRun } from '../runs/open-run';
import { videosAway } from '../runs/videos-to-send';
import type { RunForm } from './run-form.svelte';

/** How many of a planned run's questions can be asked now. */
export function askableCount(run: Run, open: OpenPack): number {
  const away = videosAway(run, [open]);
  const likely = withLikelyVideos(run);
  const byVideo = [...groupBy(run.questions, ({ video }) => video)];
  return sum(
    byVideo.map(([video, own]) =>
      away.has(video) || videoObstacle(likely, video) ? 0 : own.length,
    ),
  );
}

/** What stands in the way of a planned run, and what to do about it. */
export function obstacle(run: Run, { open, transcribed }: RunForm): string | undefined {
  const { respondent } = run.settings;
  if (respondent.kind === 'baseline' && respondent.name === 'frequent') {
    return frequentGuessProblem(open.pack);
  }
  if (!needsVideoFiles(run.settings)) return undefined;
  if (transcribed.awaitsChecks([run])) {
    if (open.checking.busy) return 'Wait until the videos are checked.';
    if (open.stillOnWeb(uncheckedVideos(run)).length) return 'Fetch the videos first, above.';
  }
  if (askableCount(run, open) > 0) return brokenLimit(run, open.pack);
  return 'No question has a video at hand. Add the videos above, or switch off frames in the settings.';
}

export async function startRun(
  planned: Run,
  open: OpenPack,
  wanted: 'pilot' | 'pending',
): Promise<void> {
  const { respondent } = planned.settings;
  if (respondent.kind === 'baseline') {
    const { run, answers } = await heavy({ answerByBaseline })(planned, open.pack, respondent.name);
    await addRun(run, answers);
  } else {
    const { asker } = await addRun(planned);
    void asker.ask(wanted);
  }
}
