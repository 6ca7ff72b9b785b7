import { put } from '../../../authoring/changes';
import { newItem } from '../../../authoring/items';
import { ofVideo, stamp, type Item } from '../../../authoring/project';
import type { OpenProject } from '../project/open-project.svelte';

const isBlank = ({ text, reference, options, calculation }: Item): boolean =>
  !calculation && ![text, reference, ...options].some(Boolean);

/** Opens a person's question about this moment for editing. One that was left blank is used again. */
export function addItemByHand(open: OpenProject, fields: Partial<Item> = {}): void {
  const { viewer } = open;
  const video = viewer.video!.id;
  const evidence = viewer.seconds ? [viewer.spanHere()] : [];
  const item = newItem({ ...stamp(), video, evidence, ...fields });
  const blank = ofVideo(open.project.items, item.video).find(
    (each) => isBlank(each) && each.statementId === item.statementId,
  );
  viewer.item = blank?.id ?? item.id;
  open.commit('adding the question', [put('items', { ...item, id: viewer.item })]);
}
