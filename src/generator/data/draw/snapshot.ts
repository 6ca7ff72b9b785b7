// Seven ways to draw one figure for each item, and three ways to single an item out.
import { SHOT_SECONDS } from '../../film';
import { blend, ease, mix, range } from '../../motion';
import {
  box,
  disc,
  HEIGHT,
  inside,
  layer,
  line,
  lookingAt,
  pen,
  shape,
  stroke,
  text,
  WIDTH,
  widthOf,
  type Point,
} from '../../pen';
import type { Emphasis, Item, Snapshot, SnapshotKind } from '../scene';
import { drawIcon } from './icons';
import { centred, FIGURE, muted, NAME, ON_COLOUR, PLOT, PLOT_WIDTH, type Styling } from './style';

type Datum = Item & { value: number };

interface Mark {
  /** The middle of the item's name and figure, which is where a ring goes. */
  label: Point;
  /** From the label to the middle of a zoom, so that the mark is in view too. */
  lean?: Point;
  stacked?: boolean;
  onColour?: boolean;
  paint: (grown: number) => void;
}

interface Layout {
  marks: Mark[];
  backdrop?: () => void;
}

const MOST_SYMBOLS = 10;
const FIGURE_ROOM = 60;
const inlineWidth = ({ name }: Item): number => FIGURE_ROOM + widthOf(name, NAME);

const PLOT_HEIGHT = PLOT.bottom - PLOT.top;
const columnX = (index: number, { length }: Datum[]): number =>
  PLOT.left + ((index + 0.5) * PLOT_WIDTH) / length;
const rowY = (index: number, { length }: Datum[]): number =>
  PLOT.top + ((index + 0.5) * PLOT_HEIGHT) / length;
const total = (data: Datum[]): number => data.reduce((sum, { value }) => sum + value, 0);

/** So that a disc's area shows its figure. */
const radiusOf = (value: number, atHundred: number): number => atHundred * Math.sqrt(value / 100);

function donut(data: Datum[]): Layout {
  const [x, y] = [WIDTH / 2, PLOT.top + PLOT_HEIGHT / 2];
  const angleAt = (index: number): number =>
    2 * Math.PI * (total(data.slice(0, index)) / total(data) - 0.25);
  const slices = data.map((datum, index) => {
    const [from, to] = [angleAt(index), angleAt(index + 1)];
    const [across, down] = [Math.cos((from + to) / 2), Math.sin((from + to) / 2)];
    return { datum, from, to, across, down, side: across < 0 ? -1 : 1, labelY: y + 204 * down };
  });
  // Labels that would touch are pushed down, and then back up into the plot.
  for (const side of [-1, 1]) {
    const column = slices.filter((slice) => slice.side === side).sort((a, b) => a.down - b.down);
    let edge = -Infinity;
    for (const slice of column) edge = slice.labelY = Math.max(slice.labelY, edge + 64);
    edge = PLOT.bottom + 44;
    for (const slice of column.toReversed())
      edge = slice.labelY = Math.min(slice.labelY, edge - 64);
  }
  return {
    marks: slices.map(({ datum, from, to, across, down, side, labelY }) => ({
      label: [x + side * (310 + inlineWidth(datum) / 2), labelY],
      lean: [-200 * side, -50 * down],
      paint(grown) {
        pen.beginPath();
        pen.arc(x, y, 144, from + 0.012, mix(from + 0.012, to - 0.012, grown));
        Object.assign(pen, { strokeStyle: datum.colour, lineWidth: 88, lineCap: 'butt' });
        pen.stroke();
        const elbow: Point = [x + 204 * across, y + 204 * down];
        const rim: Point = [x + 184 * across, y + 184 * down];
        line([rim, elbow, [x + side * 254, labelY], [x + side * 278, labelY]], datum.colour, 3);
        disc([x + side * 278, labelY], 10, datum.colour);
      },
    })),
  };
}

function treemap(data: Datum[]): Layout {
  // Each column pairs a large figure with a small one, which leaves every tile room for its label.
  const ranked = data.toSorted((a, b) => b.value - a.value);
  const columns = range(data.length / 2).map((index) => [ranked[index]!, ranked.at(-1 - index)!]);
  const unitsPerValue = PLOT_WIDTH / total(data);
  return {
    marks: data.map((datum) => {
      const index = columns.findIndex((column) => column.includes(datum));
      const column = columns[index]!;
      const width = total(column) * unitsPerValue;
      const height = (PLOT_HEIGHT * datum.value) / total(column);
      const x = PLOT.left + total(columns.slice(0, index).flat()) * unitsPerValue + width / 2;
      const y = datum === column[0] ? PLOT.top + height / 2 : PLOT.bottom - height / 2;
      return {
        label: [x, y],
        stacked: height > 116,
        onColour: true,
        paint(grown) {
          const [across, down] = [(width - 6) * grown, (height - 6) * grown];
          box([x - across / 2, y - down / 2], across, down, datum.colour, 12);
        },
      };
    }),
  };
}

// prettier-ignore
const SITES: Point[] = [[280, 266], [640, 252], [985, 278], [340, 478], [700, 474], [1020, 476]];
const ISLAND =
  'M130 300C120 200 260 180 380 200S560 170 700 184S900 216 1010 204S1170 270 1146 370S1190 560 1070 584S860 570 740 594S520 570 400 592S150 580 164 470S136 380 130 300z';

const LAYOUTS: Record<SnapshotKind, (data: Datum[], styling: Styling) => Layout> = {
  donut,
  treemap,

  column: (data, { theme }) => ({
    backdrop: () => box([PLOT.left, PLOT.bottom], PLOT_WIDTH, 3, muted(theme)),
    marks: data.map(({ value, colour }, index) => {
      const [x, height] = [columnX(index, data), value * 3.5];
      return {
        label: [x, PLOT.bottom - height - 58],
        lean: [0, 50],
        stacked: true,
        paint: (grown) =>
          box([x - 64, PLOT.bottom - height * grown], 128, height * grown, colour, 8),
      };
    }),
  }),

  lollipop: (data, { theme }) => ({
    backdrop: () => box([PLOT.left, PLOT.top], 3, PLOT_HEIGHT, muted(theme)),
    marks: data.map((datum, index) => {
      const [y, length] = [rowY(index, data), datum.value * 8.6];
      return {
        label: [PLOT.left + length + 52 + inlineWidth(datum) / 2, y],
        lean: [-120, 0],
        paint(grown) {
          box([PLOT.left + 3, y - 5], Math.max(0, length * grown - 26), 10, datum.colour);
          disc([PLOT.left + length * grown, y], 25, datum.colour);
        },
      };
    }),
  }),

  bubble: (data) => ({
    marks: data.map(({ value, colour }, index) => {
      const [x, y, radius] = [columnX(index, data), 330, radiusOf(value, 90)];
      return {
        label: [x, y + radius + 58],
        lean: [0, -0.7 * radius],
        stacked: true,
        paint: (grown) => disc([x, y], radius * grown, colour),
      };
    }),
  }),

  pictogram: (data, { theme, icon }) => ({
    marks: data.map((datum, index) => {
      const [left, y, step] = [330, rowY(index, data), 88];
      return {
        label: [PLOT.left + inlineWidth(datum) / 2, y],
        lean: [200, 0],
        paint(grown) {
          const tens = Math.min(MOST_SYMBOLS, datum.value / 10) * grown;
          const drawNth = (nth: number, fill: string): void =>
            drawIcon(icon, [left + nth * step + 32, y], 64, fill, theme.paper);
          const whole = Math.floor(tens);
          for (const nth of range(whole)) drawNth(nth, datum.colour);
          if (tens === whole) return;
          drawNth(whole, theme.panel);
          const edge = left + whole * step + 64 * (tens - whole);
          inside(`M0 0H${edge}V${HEIGHT}H0z`, () => drawNth(whole, datum.colour));
        },
      };
    }),
  }),

  map: (data, { theme }) => ({
    backdrop() {
      const water = blend('#3f8fd0', theme.paper, 0.58);
      box([PLOT.left, PLOT.top], PLOT_WIDTH, PLOT_HEIGHT, water, 20);
      shape(ISLAND, theme.panel);
      stroke('M470 196Q440 300 500 370T510 584', water, 9);
      for (const road of [SITES.slice(0, 3), SITES.slice(3)]) line(road, theme.paper, 5, [12, 12]);
    },
    marks: data.map(({ value, colour }, index) => {
      const [[x, y], radius] = [SITES[index]!, radiusOf(value, 50)];
      return {
        label: [x, y + radius + 31],
        lean: [0, -radius],
        paint: (grown) => disc([x, y], radius * grown, colour),
      };
    }),
  }),
};

function drawLabel(datum: Datum, { label: [x, y], stacked }: Mark, colour: string): void {
  if (stacked) {
    centred(datum.name, [x, y - 21], { ...NAME, colour });
    centred(datum.value, [x, y + 19], { ...FIGURE, colour });
    return;
  }
  const left = x - inlineWidth(datum) / 2;
  text(datum.value, [left, y + 13], { ...FIGURE, colour });
  text(datum.name, [left + FIGURE_ROOM, y + 12], { ...NAME, colour });
}

function drawRing(
  datum: Datum,
  { label: [x, y], stacked }: Mark,
  colour: string,
  drawn: number,
): void {
  const [width, height] = stacked
    ? [widthOf(datum.name, NAME) + 44, 98]
    : [inlineWidth(datum) + 32, 56];
  const length = 2 * (width + height);
  pen.beginPath();
  pen.roundRect(x - width / 2, y - height / 2, width, height, stacked ? 40 : 28);
  Object.assign(pen, { strokeStyle: colour, lineWidth: 6 });
  pen.setLineDash([length * drawn, length]);
  pen.stroke();
}

export function drawSnapshot(
  { kind, values, emphasis }: Snapshot,
  styling: Styling,
  seconds: number,
): void {
  const { theme, items } = styling;
  const data = items.map((item, index) => ({ ...item, value: values[index]! }));
  const { marks, backdrop } = LAYOUTS[kind](data, styling);
  const singled = ease(seconds, SHOT_SECONDS + 0.2, 1);
  const amountOf = (effect: Emphasis): number => (effect === emphasis.kind ? singled : 0);
  const [zoom, fade, ring] = [amountOf('zoom'), amountOf('highlight'), amountOf('ring')];
  const { label, lean = [0, 0] } = marks[emphasis.item]!;
  const centre: Point = [
    mix(WIDTH / 2, label[0] + lean[0], zoom),
    mix(HEIGHT / 2, label[1] + lean[1] - 24, zoom),
  ];

  inside(`M0 ${PLOT.top - 14}H${WIDTH}V${HEIGHT}H0z`, () =>
    lookingAt(centre, 1.9 ** zoom, () => {
      backdrop?.();
      marks.forEach((mark, index) => {
        const grown = ease(seconds, 0.2 + index * 0.12, 0.6);
        const other = index === emphasis.item ? 0 : 1;
        layer(grown * (1 - other * (0.8 * fade + 0.55 * zoom)), () => mark.paint(grown));
      });
      marks.forEach((mark, index) => {
        const shown = ease(seconds, 0.6 + index * 0.12, 0.4);
        const other = index === emphasis.item ? 0 : 1;
        const colour = mark.onColour ? ON_COLOUR : theme.ink;
        // A zoom hides the other labels, which the frame's edge would cut.
        layer(shown * (1 - other * (0.75 * fade + zoom)), () =>
          drawLabel(data[index]!, mark, colour),
        );
        if (ring && !other)
          layer(1, () =>
            drawRing(data[index]!, mark, mark.onColour ? ON_COLOUR : theme.accent, ring),
          );
      });
    }),
  );
}
