import { planFrames } from '../../media/frame-plan';
import { plannedFps } from '../../media/media-plan';
import type { FrameSettings, VideoInfo } from '../../media/types';
import { countOf } from '../../reports/format';
import type { Sheet } from '../../reports/sheets/sheet';
import type { Run } from '../types';
import { samplingLabel } from './labels';

export interface FrameRates {
  /** A row for each video, and a column for each way of taking frames. */
  sheet: Sheet;
  /** Where a cap on the number of frames lowers the rate that was asked for. */
  warnings: string[];
}

const isCapped = (info: VideoInfo, { sampling }: FrameSettings): boolean =>
  sampling.kind === 'rate' &&
  Math.ceil(info.durationSeconds * sampling.fps - 0.5) > sampling.maxFrames;

/** The frames that each video really gets. Undefined when no run sends any. */
export function frameRates(runs: Run[]): FrameRates | undefined {
  const sending = runs.filter(({ settings }) => settings.inputs.includes('frames'));
  const ways = [
    ...new Map(
      sending.map(({ settings: { frames } }) => [JSON.stringify(frames), frames]),
    ).values(),
  ];
  const videos = new Map(
    sending.flatMap((run) => run.videos.flatMap(({ id, info }) => (info ? [[id, info]] : []))),
  );
  if (!videos.size) return undefined;

  const rows = [...videos].map(([id, info]) => {
    const { width, height } = planFrames(info, ways[0]!);
    const cells = ways.map((way) => {
      const count = countOf(planFrames(info, way).timesSeconds.length, 'frame');
      const rate = `${+plannedFps(info, way).toPrecision(2)} a second`;
      return `${count}, ${rate}${isCapped(info, way) ? ' (capped)' : ''}`;
    });
    return [id, `${Math.round(info.durationSeconds)} s`, `${width}×${height}`, ...cells];
  });
  const warnings = ways.flatMap((way) => {
    const capped = [...videos.values()].filter((info) => isCapped(info, way));
    if (!capped.length || way.sampling.kind !== 'rate') return [];
    const lowest = Math.min(...capped.map((info) => plannedFps(info, way)));
    return `At ${samplingLabel(way.sampling)}, ${capped.length} of ${countOf(videos.size, 'video')} would pass the cap of ${way.sampling.maxFrames} frames, and get as few as ${+lowest.toPrecision(2)} a second.`;
  });
  const columns = [
    'Video',
    'Length',
    'Size',
    ...ways.map(({ sampling }) => samplingLabel(sampling)),
  ];
  return { sheet: { title: 'Frames for each video', columns, rows }, warnings };
}
