import { newItem } from '../../../authoring/items';
import type { Item } from '../../../authoring/project';
import type { OpenProject } from '../project/open-project.svelte';

/** Adds a person's question about this moment, and opens it for editing. */
export function addItemByHand(open: OpenProject, fields: Partial<Item> = {}): void {
  const { viewer, footage } = open;
  const video = viewer.video!.id;
  const evidence = viewer.seconds ? [viewer.spanHere(footage.durationOf(video))] : [];
  viewer.item = open.add(
    'items',
    'question',
    newItem({ id: '', order: 0, video, evidence, ...fields }),
  );
}
