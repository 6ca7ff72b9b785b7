import { router } from '../../router.svelte';

export const isPresenting = (): boolean => router.query('present') !== undefined;

export function startPresenting(): void {
  fillScreen();
  router.change({ present: '1' });
}

export const stopPresenting = (): void => router.change({ present: undefined });

/** Where the browser refuses, as an iPhone does, the slides still fill the window. */
export function fillScreen(): void {
  document.documentElement.requestFullscreen?.().catch(() => {});
}

/** A video that fills the screen would hide whatever a key does to the slide behind it. */
export function uncoverSlide(): void {
  const { fullscreenElement, documentElement } = document;
  if (fullscreenElement && fullscreenElement !== documentElement) void document.exitFullscreen();
}

const PLAYER_EVENTS = ['seeking', 'seeked', 'volumechange', 'play', 'pause', 'fullscreenchange'];

/** A control of the browser's own player keeps every key from the page while it has the focus. */
function takeKeysBack({ target }: Event): void {
  if (target instanceof HTMLVideoElement && target === document.activeElement) {
    target.focus({ preventScroll: true });
  }
}

/** Takes everything else on the page out of the keyboard's reach, until the slides close. */
export function takeOverPage(stage: HTMLElement): () => void {
  const others: HTMLElement[] = [];
  for (let inner = stage; inner !== document.body; inner = inner.parentElement!) {
    for (const other of inner.parentElement!.children) {
      if (other !== inner && other instanceof HTMLElement && !other.inert) others.push(other);
    }
  }
  for (const other of others) other.inert = true;
  stage.focus({ preventScroll: true });
  for (const name of PLAYER_EVENTS) stage.addEventListener(name, takeKeysBack, true);
  return () => {
    for (const name of PLAYER_EVENTS) stage.removeEventListener(name, takeKeysBack, true);
    for (const other of others) other.inert = false;
    if (document.fullscreenElement) void document.exitFullscreen();
  };
}
