// Runs in the browser: make.ts asks it for one picture at a time.
import fontUrl from '@fontsource-variable/inter/files/inter-latin-wght-normal.woff2?url';
import { box, canvas, COLOURS, HEIGHT, MARGIN, text, WIDTH } from './pen';
import { lamps } from './scenes/lamps';
import { moonlight } from './scenes/moon';
import { ending, opening } from './scenes/night';
import { bars, map } from './scenes/places';
import { fall, rise } from './scenes/trend';
import { SCENES } from './story';

type SceneName = keyof typeof SCENES;

/** Each is given the seconds since its scene began. */
const DRAW: Record<SceneName, (seconds: number) => void> = {
  opening,
  rise,
  map,
  bars,
  moon: moonlight,
  lamps,
  fall,
  ending,
};

/** Seconds for which a scene is also drawn before and after its span, to share a transition. */
const OVERLAP: Partial<Record<SceneName, [number, number]>> = { moon: [0, 0.5], lamps: [0.5, 0] };

document.fonts.add(await new FontFace('Inter', `url(${fontUrl})`, { weight: '100 900' }).load());

/** The picture at a time, as a data URL. The lowest 100 pixels are left clear for subtitles. */
export function picture(seconds: number, type: string): string {
  box([0, 0], WIDTH, HEIGHT, COLOURS.night);
  for (const name of Object.keys(SCENES) as SceneName[]) {
    const { startSeconds, endSeconds } = SCENES[name];
    const [before, after] = OVERLAP[name] ?? [0, 0];
    if (seconds >= startSeconds - before && seconds < endSeconds + after) {
      DRAW[name](seconds - startSeconds);
    }
  }
  box([WIDTH - MARGIN - 176, 58], 176, 40, COLOURS.grid, 20);
  text('Fictional data', [WIDTH - MARGIN - 88, 86], { align: 'center', colour: COLOURS.paper });
  return canvas.toDataURL(type, 0.9);
}
