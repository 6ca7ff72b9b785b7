import type { RunSettings } from '../../runs/types';
import { listed } from '../wording';

/** What each request holds besides the question, such as `50 frames and subtitles`. */
export function inputsSummary({ inputs, frames: { sampling } }: RunSettings): string {
  const names = {
    frames:
      sampling.kind === 'count'
        ? `${sampling.count} ${sampling.count === 1 ? 'frame' : 'frames'}`
        : `frames at ${sampling.fps} a second (at most ${sampling.maxFrames})`,
    subtitles: 'subtitles',
    characters: 'the theme and characters',
  };
  return inputs.length ? listed(inputs.map((input) => names[input])) : 'the question only';
}

/** The inputs, after the method where that is not the direct one. */
export function settingsSummary(settings: RunSettings): string {
  const { chains } = settings;
  if (!chains) return inputsSummary(settings);
  const without = chains.without ? ` without the ${chains.without} chain` : '';
  return `PC-DCoT${without}, on ${inputsSummary(settings)}`;
}
