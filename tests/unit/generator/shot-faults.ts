import { WINDOW } from '../../../src/generator/drama/backdrop';
import { overlap } from '../../../src/generator/drama/box';
import { crowdingOf, isIndoors, LABEL_SIZE, layOut } from '../../../src/generator/drama/layout';
import type { Piece, Shot, Thing } from '../../../src/generator/drama/shot';
import { PLAIN } from '../../../src/generator/drama/things';
import type { StoryFilm } from '../../../src/generator/film';
import { WIDTH } from '../../../src/generator/pen';

function thingsIn(piece: Piece): (Thing | undefined)[] {
  if (piece.kind === 'person') return [piece.holds, piece.wants];
  if (piece.kind === 'container')
    return [piece.shows, typeof piece.name === 'string' ? undefined : piece.name];
  return piece.kind === 'things' ? piece.things : piece.kind === 'animal' ? [piece.holds] : [];
}

/** Why a shot cannot be drawn so that all it states can be read. */
export function faultsOf(shot: Shot, cast: StoryFilm['cast']): string[] {
  const { row, moves = [], atWindow } = shot;
  const seen = row
    .flatMap((piece) => (piece.kind === 'person' ? piece.who : []))
    .concat(atWindow ?? []);
  if (seen.some((who) => !cast[who])) return ['Someone is not in the cast.'];
  if (moves.length > 2 || moves.some(({ from, to }) => from === to || !row[from] || !row[to]))
    return ['There may be two moves, each between two pieces of the row.'];
  const layout = layOut(shot, cast);
  const things = [...row.flatMap(thingsIn), ...moves.map(({ thing }) => thing)];
  return [
    ...crowdingOf(layout),
    new Set(seen).size < seen.length && 'Someone is in two places.',
    atWindow !== undefined && !isIndoors(shot) && 'Only a room has a window.',
    atWindow !== undefined &&
      [layout.card, layout.caption].some(
        (box) => box && overlap(box, { ...WINDOW, top: WINDOW.top + 64 }),
      ) &&
      'Words cover the window.',
    things.some((thing) => thing?.colour && !PLAIN[thing.name]) && 'A thing cannot take a colour.',
    (layout.card?.sizes.some((size) => size < LABEL_SIZE) ||
      (layout.caption?.right ?? 0) > WIDTH) &&
      'A card or caption is too long.',
  ].filter((fault) => typeof fault === 'string');
}
