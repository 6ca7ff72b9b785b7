import { toMilliseconds, videoIndex, type Moment } from '../../../authoring/annotation';
import type { Video } from '../../../authoring/project';
import type { Evidence } from '../../../pack/types';
import { router } from '../../router.svelte';
import type { EditedProject } from '../project/edited-project';
import type { Lane } from './lanes';

const DEFAULT_SPAN_SECONDS = 5;

/** Where the person is in a project: the video, the moment and the question. */
export class Viewer {
  seconds = $state(0);
  /** Where the span being marked starts. */
  mark = $state.raw<Moment>();
  item = $state(router.query('item'));
  /** The element that holds the video. */
  screen?: HTMLElement;
  #chosen = $state(router.query('video'));
  readonly #videos = $derived.by(() => this.open.project.videos);
  readonly #series = $derived.by(() => this.open.project.series);

  /** In the order of the index. */
  readonly videos: Video[] = $derived(
    videoIndex({ videos: this.#videos, series: this.#series }).flatMap((shelf) =>
      shelf.series.flatMap(({ episodes }) => episodes),
    ),
  );
  readonly video: Video | undefined = $derived(
    this.#videos.get(this.#chosen ?? '') ?? this.videos[0],
  );

  /** The open question's evidence in this video, as a lane if there is any. */
  readonly evidenceLanes: Lane[] = $derived.by(() => {
    const bars = (this.open.project.items.get(this.item ?? '')?.evidence ?? [])
      .filter(({ video }) => video === this.video?.id)
      .map((span) => ({ ...span, label: '', isChosen: true }));
    return bars.length ? [{ name: 'Evidence', bars }] : [];
  });

  constructor(private readonly open: EditedProject) {}

  seek(video: string, seconds = 0): void {
    this.#chosen = video;
    this.seconds = seconds;
  }

  /** Seeks, and on a narrow screen scrolls to the video as well. */
  reveal(video: string, seconds: number): void {
    this.seek(video, seconds);
    this.screen?.scrollIntoView({ block: 'nearest' });
  }

  step(by: -1 | 1): void {
    const next = this.videos[this.videos.indexOf(this.video!) + by];
    if (next) this.seek(next.id);
  }

  /** A few seconds from the playhead on, as a first guess at a new entry's times. */
  spanHere(): Evidence {
    const durationSeconds = this.open.footage.durationOf(this.video!.id) ?? Infinity;
    const start = Math.max(0, Math.min(this.seconds, durationSeconds - 1));
    return {
      video: this.video!.id,
      startSeconds: toMilliseconds(start),
      endSeconds: toMilliseconds(Math.min(start + DEFAULT_SPAN_SECONDS, durationSeconds)),
    };
  }
}
