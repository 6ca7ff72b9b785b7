// Three ways to draw figures that change, a year to a shot.
import { SHOT_SECONDS } from '../../film';
import { blend, ease, mix } from '../../motion';
import { box, layer, text } from '../../pen';
import type { History } from '../scene';
import {
  centred,
  FIGURE,
  muted,
  NAME,
  ON_COLOUR,
  pill,
  PLOT,
  PLOT_WIDTH,
  type Styling,
} from './style';

type Painter = (history: History, styling: Styling, seconds: number) => void;

const shotAt = ({ clock }: History, seconds: number): number =>
  Math.min(clock.length - 1, Math.floor(seconds / SHOT_SECONDS));

/** How far an item's mark for a year has come in. */
const arrival = ({ clock }: History, year: number, item: number, seconds: number): number =>
  ease(seconds, clock.indexOf(year) * SHOT_SECONDS + 0.2 + item * 0.1, 0.6);

const race: Painter = (history, { theme, items }, seconds) => {
  const { years, values, clock } = history;
  const shot = shotAt(history, seconds);
  const [from, to] = [clock[Math.max(0, shot - 1)]!, clock[shot]!];
  const moved = ease(seconds, shot * SHOT_SECONDS, 1.3);
  // Only the surveyed years have figures, so none is printed while the bars move.
  const shown = moved < 0.5 ? from : to;
  const settled = from === to ? 1 : Math.abs(2 * moved - 1) ** 4;
  const rankIn = (year: number, item: number): number =>
    values[year]!.filter((value) => value > values[year]![item]!).length;
  layer(settled, () =>
    text(years[shown]!, [PLOT.right, PLOT.bottom - 12], {
      size: 100,
      font: 'Fraunces',
      colour: theme.accent,
      align: 'right',
    }),
  );
  items.forEach(({ name, colour }, item) => {
    const y = PLOT.top + 4 + 76 * mix(rankIn(from, item), rankIn(to, item), moved);
    const length =
      6.4 * mix(values[from]![item]!, values[to]![item]!, moved) * ease(seconds, 0.1, 1);
    box([236, y], length, 62, colour, 8);
    text(name, [220, y + 42], { ...NAME, colour: theme.ink, align: 'right' });
    layer(settled, () =>
      text(values[shown]![item]!, [250 + length, y + 44], { ...FIGURE, colour: theme.ink }),
    );
  });
};

const heatmap: Painter = (history, { theme, items }, seconds) => {
  const { years, values, clock } = history;
  const [left, top, height] = [PLOT.left + 136, PLOT.top + 56, 134];
  const width = (PLOT.right - left) / items.length;
  items.forEach(({ name }, item) =>
    centred(name, [left + (item + 0.5) * width, top - 28], { ...NAME, colour: theme.ink }),
  );
  years.forEach((year, row) => {
    const y = top + (row + 0.5) * height;
    const now = row === clock[shotAt(history, seconds)];
    pill(
      year,
      [PLOT.left + 60, y],
      now ? theme.accent : theme.paper,
      now ? theme.paper : theme.ink,
    );
    values[row]!.forEach((value, item) => {
      const x = left + (item + 0.5) * width;
      const cell = (fill: string): void =>
        box([x - width / 2 + 3, y - height / 2 + 3], width - 6, height - 6, fill, 10);
      cell(theme.panel);
      layer(arrival(history, row, item, seconds), () => {
        const heat = Math.max(0, (value - 20) / 80);
        cell(blend('#fff1c4', '#ee7330', heat));
        centred(value, [x, y], { ...FIGURE, size: 44, colour: ON_COLOUR });
      });
    });
  });
};

const grouped: Painter = (history, { theme, items }, seconds) => {
  const { years, values, clock } = history;
  const floor = PLOT.bottom - 44;
  const colours = [blend(theme.ink, theme.paper, 0.62), theme.accent, theme.ink];
  const middleOf = (item: number): number => PLOT.left + ((item + 0.5) * PLOT_WIDTH) / items.length;
  years.forEach((year, at) => {
    const [x, y] = [PLOT.left + at * 176, PLOT.top + 18];
    if (at === clock[shotAt(history, seconds)]) box([x, y - 25], 160, 50, theme.panel, 25);
    box([x + 20, y - 13], 26, 26, colours[at]!, 6);
    text(year, [x + 58, y + 11], { ...NAME, colour: theme.ink });
    values[at]!.forEach((value, item) => {
      const grown = arrival(history, at, item, seconds);
      const [middle, height] = [middleOf(item) + (at - 1) * 53, value * 3.2 * grown];
      layer(grown, () => {
        box([middle - 24, floor - height], 48, height, colours[at]!, 5);
        centred(value, [middle, floor - height - 21], { size: 31, weight: 720, colour: theme.ink });
      });
    });
  });
  box([PLOT.left, floor], PLOT_WIDTH, 3, muted(theme));
  items.forEach(({ name }, item) =>
    centred(name, [middleOf(item), floor + 30], { ...NAME, colour: theme.ink }),
  );
};

export const drawHistory: Painter = (history, styling, seconds) =>
  ({ race, heatmap, grouped })[history.kind](history, styling, seconds);
