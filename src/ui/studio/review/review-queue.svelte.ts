import { patch } from '../../../authoring/changes';
import { faultOf } from '../../../authoring/items';
import type { Item, Verdict } from '../../../authoring/project';
import { matcher, neighbour, reviewOrder, type QueueFilter } from '../../../authoring/review/queue';
import type { OpenProject } from '../project/open-project.svelte';

/** The question under review, and the way on from it. */
export class ReviewQueue {
  #filter = $state<QueueFilter>('unreviewed');
  mode = $state<'reading' | 'editing' | 'explaining'>('reading');
  /** Why the last key did nothing. */
  refusal = $state<string>();

  readonly all: Item[] = $derived.by(() => reviewOrder(this.open.project));
  readonly #matches = $derived.by(() => matcher(this.open.project, this.#filter));
  readonly current: Item | undefined = $derived.by(
    () => this.open.project.items.get(this.open.viewer.item ?? '') ?? this.all.find(this.#matches),
  );

  constructor(private readonly open: OpenProject) {}

  get filter(): QueueFilter {
    return this.#filter;
  }

  set filter(filter: QueueFilter) {
    this.#filter = filter;
    this.show(this.all.find(this.#matches));
  }

  show(item: Item | undefined): void {
    this.open.viewer.item = item?.id;
    this.mode = 'reading';
    this.refusal = undefined;
  }

  step(by: -1 | 1): void {
    if (this.current)
      this.show(neighbour(this.all, this.current, by, this.#matches) ?? this.current);
  }

  begin(mode: 'editing' | 'explaining'): void {
    if (!this.current) return;

    this.refusal = undefined;
    this.mode = this.mode === mode ? 'reading' : mode;
  }

  judge(status: Verdict): void {
    const item = this.current;
    if (!item) return;
    const lacksReason = status === 'sent-back' && !item.reason.trim();
    this.refusal =
      status === 'accepted' ? faultOf(item) : lacksReason ? 'Say what should change.' : undefined;
    if (this.refusal) return;
    const next = neighbour(this.all, item, 1, this.#matches);
    this.open.commit('the verdict', [patch('items', item.id, { status })]);
    this.show(next);
  }
}
