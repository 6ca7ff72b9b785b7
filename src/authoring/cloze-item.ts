import { CLOZE_MASK, maskCues } from '../pack/cloze';
import type { Cue, TimeSpan } from '../pack/types';
import type { Item, Video } from './project';

const oneLine = (cue?: Cue): string | undefined => cue?.text.replaceAll('\n', ' ');

/** A cloze on the cues from `first` to `last`. Its answer is theirs word for word. */
export function clozeFields(
  video: Video,
  first: number,
  last: number,
  label: string,
): Partial<Item> {
  const passage = video.cues.slice(first, last + 1);
  const gap: TimeSpan = {
    startSeconds: passage[0]!.startSeconds,
    endSeconds: Math.max(...passage.map(({ endSeconds }) => endSeconds)),
  };
  // Rolling captions repeat a line in the next cue.
  const lines = passage.flatMap(({ text }) => text.split('\n'));
  const reference = lines.filter((line, at) => line !== lines[at - 1]).join(' ');
  const shown = maskCues(video.cues, { gap, answer: { kind: 'text', text: reference } });
  const isSpoken = ({ text }: Cue): boolean => text !== CLOZE_MASK;
  const before = shown.slice(0, first).findLast(isSpoken);
  const after = shown.slice(last + 1).find(isSpoken);
  return {
    video: video.id,
    type: 'cloze',
    text: [oneLine(before), CLOZE_MASK, oneLine(after)].filter(Boolean).join(' '),
    reference,
    gap,
    evidence: [{ video: video.id, ...gap }],
    dimension: 'Alignment',
    tags: { alignment_semantic_label: label },
  };
}
