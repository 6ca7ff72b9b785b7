import { planFrames } from '../../media/frame-plan';
import type { VideoProbe } from '../../media/types';
import type { AnnotatedSpan, Pack } from '../../pack/types';
import type { IndexSources } from '../frame-index';
import { searchedVideo } from '../searched-video';
import { trainingSet } from './training-set';

export interface PairFile {
  path: string;
  blob: Blob;
}

const FRAMES_PER_SPAN = 3;
const FRAME = { sampling: { kind: 'count', count: 1 }, maxSidePixels: 768, quality: 0.9 } as const;

/** Evenly inside the span, and at least a second apart. */
function timesIn({ startSeconds, endSeconds }: AnnotatedSpan): number[] {
  const seconds = endSeconds - startSeconds;
  const count = Math.max(1, Math.min(FRAMES_PER_SPAN, Math.floor(seconds)));
  return Array.from({ length: count }, (_, at) => startSeconds + ((at + 0.5) * seconds) / count);
}

/** The frames of the training spans with their labels, as a Hugging Face image folder. */
export async function trainingPairs(
  { loadFrames }: Pick<IndexSources, 'loadFrames'>,
  { pack, probes }: { pack: Pack; probes: ReadonlyMap<string, VideoProbe> },
  control: { signal?: AbortSignal; onStage?(label: string, fraction: number): void } = {},
): Promise<PairFile[]> {
  const { training, heldOut } = trainingSet(pack);
  const total = training.length + heldOut.length;
  const files: PairFile[] = [];
  let done = 0;
  for (const [folder, videos] of Object.entries({ train: training, validation: heldOut })) {
    const rows: string[] = [];
    for (const video of videos) {
      control.onStage?.(`Taking frames from video ${done + 1} of ${total}`, done++ / total);
      const searched = searchedVideo(video, probes);
      for (const span of pack.spans.filter(({ video: id }) => id === video.id)) {
        const timesSeconds = timesIn(span).filter((time) => time < searched.info.durationSeconds);
        if (!timesSeconds.length) continue;
        const plan = { ...planFrames(searched.info, FRAME), timesSeconds };
        for (const { timeSeconds, jpeg } of await loadFrames(searched, plan, control.signal)) {
          const name = `${String(rows.length + 1).padStart(6, '0')}.jpg`;
          files.push({ path: `${folder}/${name}`, blob: new Blob([jpeg]) });
          const source = { kind: span.kind, video: video.id, time_s: timeSeconds };
          rows.push(`${JSON.stringify({ file_name: name, text: span.label, ...source })}\n`);
        }
      }
    }
    if (rows.length) files.push({ path: `${folder}/metadata.jsonl`, blob: new Blob(rows) });
  }
  return files;
}
