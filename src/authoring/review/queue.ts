import type { Item, Project } from '../project';
import { flagger } from './flags';

export const STATUS_NAMES: Record<Item['status'], string> = {
  unreviewed: 'Not reviewed',
  'sent-back': 'Sent back',
  accepted: 'Accepted',
  rejected: 'Rejected',
};

export type QueueFilter = Item['status'] | 'flagged' | 'all';

/** Video by video, so that a reviewer watches each once. */
export function reviewOrder({ items, videos }: Pick<Project, 'items' | 'videos'>): Item[] {
  const rank = ({ video }: Item): number => videos.get(video)?.order ?? 0;
  return [...items.values()].sort((a, b) => rank(a) - rank(b) || a.order - b.order);
}

export function matcher(project: Project, filter: QueueFilter): (item: Item) => boolean {
  if (filter !== 'flagged') return ({ status }) => filter === 'all' || status === filter;
  const flagsOf = flagger(project);
  return (item) => item.status !== 'rejected' && flagsOf(item).length > 0;
}

/** The nearest other item that matches, going round the end of the list. */
export function neighbour(
  items: Item[],
  from: Item,
  by: -1 | 1,
  matches: (item: Item) => boolean,
): Item | undefined {
  const at = items.findIndex(({ id }) => id === from.id);
  const others = [...items.slice(at + 1), ...items.slice(0, at)];
  return by > 0 ? others.find(matches) : others.findLast(matches);
}
