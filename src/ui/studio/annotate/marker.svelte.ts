import { castOf, piecesBetween, toMilliseconds, type Moment } from '../../../authoring/annotation';
import { patch, put } from '../../../authoring/changes';
import { lookUp, stamp, type Character, type Span } from '../../../authoring/project';
import { attempt } from '../../attempt';
import type { OpenProject } from '../project/open-project.svelte';

/** Marks spans at the playhead, and gathers them for the next statement. */
export class Marker {
  #ticked = $state.raw<string[]>([]);
  /** The entry that was just made, whose text field takes the focus. */
  fresh = $state<string>();
  /** The other pieces of a span just marked across episodes, which take its label as it is typed. */
  #siblings: string[] = [];
  error = $state<string>();

  readonly ticked: Span[] = $derived.by(() => lookUp(this.open.project.spans, this.#ticked));
  readonly cast: Character[] = $derived.by(() =>
    castOf(this.open.project, this.open.viewer.video?.series ?? ''),
  );

  constructor(private readonly open: OpenProject) {}

  start(): void {
    this.open.viewer.mark = this.#now();
    this.error = undefined;
  }

  end(kind: Span['kind'], character?: Character): void {
    const { viewer, footage, project } = this.open;
    const { value: pieces, error } = attempt(() => {
      if (!viewer.mark) throw new Error('Mark the start first, then move to the end.');
      return piecesBetween(project, [viewer.mark, this.#now()], footage.durationOf);
    });
    this.error = error;
    if (!pieces) return;
    const named = { kind, label: character?.name ?? '', character: character?.id ?? '' };
    const spans = pieces.map((piece) => ({ ...stamp(), ...piece, ...named }));
    const changes = spans.map((span) => put('spans', span));
    this.open.commit('marking the span', changes);
    viewer.mark = undefined;
    this.#siblings = spans.map(({ id }) => id);
    this.#ticked = [...this.#ticked, ...this.#siblings];
    this.fresh = character
      ? undefined
      : (spans.find(({ video }) => video === viewer.video?.id) ?? spans[0])!.id;
  }

  /** A character's name ties the span to that character. */
  label(span: Span, label: string): void {
    const character =
      (span.kind === 'character' && this.cast.find(({ name }) => name && name === label)?.id) || '';
    const ids = span.id === this.fresh ? this.#siblings : [span.id];
    this.open.type(ids.map((id) => patch('spans', id, { label, character })));
  }

  isTicked({ id }: Span): boolean {
    return this.#ticked.includes(id);
  }

  toggle({ id }: Span): void {
    this.#ticked = this.#ticked.includes(id)
      ? this.#ticked.filter((each) => each !== id)
      : [...this.#ticked, id];
  }

  /** Gives the ticked spans' ids, and unticks them. */
  takeTicked(): string[] {
    const ids = this.ticked.map(({ id }) => id);
    this.#ticked = [];
    return ids;
  }

  writeStatement(): void {
    const video = this.open.viewer.video!.id;
    const spans = this.takeTicked();
    this.fresh = this.open.add('statements', 'statement', { video, text: '', task: '', spans });
  }

  #now(): Moment {
    const { video, seconds } = this.open.viewer;
    return { video: video!.id, seconds: toMilliseconds(seconds) };
  }
}
