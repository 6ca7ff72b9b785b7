import { SHOT_SECONDS, type StoryFilm } from '../film';
import { clamp, ease } from '../motion';
import {
  at,
  glow,
  HEIGHT,
  inside,
  layer,
  ovalPath,
  pen,
  scaled,
  stroke,
  wash,
  WIDTH,
  type Point,
} from '../pen';
import { drawBackdrop, WINDOW } from './backdrop';
import { layOut, type Layout, type Placed } from './layout';
import {
  confetti,
  drawArrow,
  drawCaption,
  drawCard,
  drawLabel,
  drawTraveller,
  FRAMINGS,
} from './overlays';
import { drawBust, drawPerson } from './person';
import { drawProp } from './pieces';
import type { Look, Shot } from './shot';

const WIPE_SECONDS = 0.45;

const layouts = new WeakMap<StoryFilm, Layout[]>();

function layoutOf(film: StoryFilm, index: number): Layout {
  if (!layouts.has(film)) layouts.set(film, []);
  return (layouts.get(film)![index] ??= layOut(film.shots[index]!, film.cast));
}

const opensScene = (shot: Shot, before?: Shot): boolean =>
  shot.place !== before?.place || shot.light !== before.light || shot.effect !== before.effect;

/** A new scene opens out over the last one, so that no frame is blank. */
export function drawStory(film: StoryFilm, time: number): void {
  const index = Math.max(0, Math.min(film.shots.length - 1, Math.floor(time / SHOT_SECONDS)));
  const seconds = clamp(time / SHOT_SECONDS - index) * SHOT_SECONDS;
  const [shot, before] = [film.shots[index]!, film.shots[index - 1]];
  if (!before || seconds >= WIPE_SECONDS || !opensScene(shot, before))
    return drawShot(film, index, seconds);
  drawShot(film, index - 1, SHOT_SECONDS);
  const open = ease(seconds, 0, WIPE_SECONDS);
  const edge =
    shot.effect === before.effect
      ? `M-20-20H${open * 1500 - 20}l-200 760H-220z`
      : ovalPath([WIDTH / 2, HEIGHT / 2], 1 + 750 * open);
  stroke(edge, '#1c1430', 20);
  inside(edge, () => drawShot(film, index, seconds));
}

function enlarged([x, y]: Point, zoom: number, draw: () => void): void {
  at([x * (1 - zoom), y * (1 - zoom)], draw, zoom);
}

function drawShot(film: StoryFilm, index: number, seconds: number): void {
  const [shot, layout] = [film.shots[index]!, layoutOf(film, index)];
  const { zoom, ground, card, caption } = layout;
  const drift = index % 3 === 2 ? 1 - seconds / SHOT_SECONDS : seconds / SHOT_SECONDS;
  const watcher = film.cast[shot.atWindow ?? -1]?.look;
  enlarged([WIDTH / 2, 400], 1 + 0.03 * drift, () => {
    // The set grows less than the row, towards its window, so that place and weather still show.
    // For footprints it grows from the floor, which they need more of.
    const onFloor = shot.row.some(({ kind }) => kind === 'footprints');
    const most = watcher ? 0 : onFloor ? 0.35 : ground < 680 ? 0.06 : 0.2;
    enlarged([1220, onFloor ? HEIGHT : 20], 1 + Math.min(most, Math.max(0, zoom - 1) / 2), () =>
      drawBackdrop(shot, seconds, watcher && (() => drawWatcher(watcher, seconds))),
    );
    if (shot.effect === 'confetti') for (const late of [0.3, 0.9]) confetti(seconds * 0.35 + late);
    const enters = opensScene(shot, film.shots[index - 1]) && !shot.moves;
    layout.pieces.forEach((placed, order) =>
      scaled([placed.x, ground], zoom, () =>
        drawPiece(film, placed, order, seconds, enters && order === 0),
      ),
    );
    for (const arrow of layout.arrows) drawArrow(arrow, seconds);
    for (const arrow of layout.arrows) drawTraveller(arrow, seconds);
    layout.labels.forEach((label, order) =>
      layer(ease(seconds, 0.1 + order * 0.06, 0.3), () => drawLabel(label)),
    );
  });
  if (shot.effect) FRAMINGS[shot.effect]?.(seconds);
  if (card) drawCard(shot.card!, card.sizes, card.bottom);
  if (caption) drawCaption(shot.caption!, caption.top);
}

function drawPiece(
  { cast }: StoryFilm,
  placed: Placed,
  order: number,
  seconds: number,
  enters: boolean,
): void {
  const { piece, facing } = placed;
  pen.scale(facing, 1);
  if (piece.kind !== 'person') return drawProp(piece, placed, seconds);
  const rooted = piece.podium || piece.standsIn || piece.pose === 'fall' || piece.pose === 'sleep';
  const toGo = enters && facing > 0 && !rooted ? 170 * (1 - clamp(seconds / 0.8)) ** 1.4 : 0;
  drawPerson(piece, cast[piece.who]!.look, { ...placed, seconds, order, toGo });
}

/** Rises into view, and looks into the room. */
function drawWatcher(look: Look, seconds: number): void {
  const hidden = 150 * (1 - ease(seconds, -0.1, 0.7));
  at([(WINDOW.left + WINDOW.right) / 2, WINDOW.bottom - 130 + hidden], () => {
    glow([0, 0], 190, '#fff6d0');
    pen.scale(-0.92, 0.92);
    drawBust(look, seconds, true);
  });
}

/** A portrait, in a square as high as the picture. */
export function drawSitter(look: Look): void {
  wash('#cfdde6');
  glow([HEIGHT / 2, HEIGHT / 2], 520, '#ffffff');
  at([HEIGHT / 2 - 6, 312], () => drawBust(look, 0, false), 2.1);
}
