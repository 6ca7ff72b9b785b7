import type { TimeSpan } from '../../../pack/types';
import type { FoundVideo } from '../../runs/run-videos';
import { isSameVideo } from './slide';

/** Shorter evidence gets a run-up, and stays on screen afterwards. */
const BRIEF_SECONDS = 2;
/** A span often ends on a cut, and the picture that stays should be the one before it. */
const BEFORE_CUT_SECONDS = 0.3;
/** The player reports its time only four times a second, too seldom to cut a word off. */
const WATCH_MS = 25;
const HUSH_MARGIN_SECONDS = 0.1;
/** Further past the end of a clip than this, someone has moved the playhead themselves. */
const OVERSHOOT_SECONDS = 1;

/** Runs the player of one slide: which video it shows, and which part it plays. */
export class Playback {
  seconds = $state(0);
  #chosen = $state.raw<FoundVideo>();
  #element?: HTMLVideoElement;
  #playsWhenReady = false;
  #clip?: { endSeconds: number; restSeconds: number };
  #hushed = false;

  /** `silences` are the stretches of the question's own video that must not be heard yet. */
  constructor(
    private readonly own: () => FoundVideo | undefined,
    private readonly silences: () => TimeSpan[],
  ) {}

  get shown(): FoundVideo | undefined {
    return this.#chosen ?? this.own();
  }

  get showsOwn(): boolean {
    return isSameVideo(this.shown, this.own());
  }

  show(found: FoundVideo | undefined): void {
    if (isSameVideo(found, this.shown)) return;
    this.pause();
    this.#element = undefined;
    this.#chosen = isSameVideo(found, this.own()) ? undefined : found;
    this.seconds = 0;
  }

  play(): void {
    this.#playsWhenReady = !this.#element?.isConnected;
    if (this.#playsWhenReady) return;
    this.#element!.scrollIntoView({ block: 'nearest' });
    // A browser may refuse to play unasked, and the player's own button is still there.
    this.#element!.play().catch(() => {});
  }

  pause(): void {
    this.#playsWhenReady = false;
    this.#clip = undefined;
    this.#element?.pause();
  }

  toggle(): void {
    if (this.#element?.paused ?? true) this.play();
    else this.pause();
  }

  playSpan(found: FoundVideo, { startSeconds, endSeconds }: TimeSpan): void {
    const brief = endSeconds - startSeconds < BRIEF_SECONDS;
    this.show(found);
    this.seconds = Math.max(0, startSeconds - (brief ? BRIEF_SECONDS : 0));
    const restSeconds = brief ? (startSeconds + endSeconds) / 2 : endSeconds - BEFORE_CUT_SECONDS;
    this.#clip = { endSeconds, restSeconds };
    this.play();
  }

  /** For an element that holds the player. */
  readonly connect = (holder: HTMLElement): (() => void) => {
    const ready = ({ target }: Event): void => {
      this.#element = target as HTMLVideoElement;
      this.#hushed = false;
      if (this.#playsWhenReady) this.play();
    };
    holder.addEventListener('loadedmetadata', ready, true);
    const timer = setInterval(() => this.#watch(), WATCH_MS);
    return () => {
      clearInterval(timer);
      holder.removeEventListener('loadedmetadata', ready, true);
    };
  };

  #watch(): void {
    const video = this.#element;
    if (!video) return;
    const now = video.currentTime - (this.shown?.info?.firstFrameSeconds ?? 0);
    const hush =
      this.showsOwn &&
      this.silences().some(
        ({ startSeconds, endSeconds }) =>
          now > startSeconds - HUSH_MARGIN_SECONDS && now < endSeconds + HUSH_MARGIN_SECONDS,
      );
    if (hush ? !video.muted : this.#hushed) video.muted = this.#hushed = hush;

    const clip = this.#clip;
    if (!clip || video.seeking || now < clip.endSeconds) return;
    this.#clip = undefined;
    if (now > clip.endSeconds + OVERSHOOT_SECONDS) return;
    video.pause();
    video.currentTime += clip.restSeconds - now;
  }
}
