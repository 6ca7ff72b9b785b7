import type { Item } from '../../../authoring/project';
import type { Lane } from '../player/lanes';

/** The open question's evidence in this video, as a lane if there is any. */
export function evidenceLanes(item: Item | undefined, video: string): Lane[] {
  const spans = item?.evidence.filter((span) => span.video === video) ?? [];
  return spans.length
    ? [{ name: 'Evidence', bars: spans.map((span) => ({ ...span, label: '', isChosen: true })) }]
    : [];
}
