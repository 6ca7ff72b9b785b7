// Title and closing cards, over a view of the place.
import { blend, ease, jitter, range } from '../../motion';
import { at, box, disc, HEIGHT, layer, scaled, shape, text, WIDTH, widthOf } from '../../pen';
import type { Card, Scenery } from '../scene';
import { drawIcon } from './icons';
import { muted, PLOT, type Styling } from './style';

const GROUND = 650;
const TITLE_ROOM = 860;

function house(x: number, floor: number, height: number, colour: string, paper: string): void {
  shape(`M${x} ${floor}v${-height}l44-38l44 38v${height}z`, colour);
  for (const pane of range(height > 90 ? 4 : 2))
    box(
      [x + 16 + (pane % 2) * 36, floor - height + 8 + Math.floor(pane / 2) * 42],
      20,
      26,
      paper,
      3,
    );
}

const VIEWS: Record<Scenery, (styling: Styling, seconds: number) => void> = {
  town({ theme, items }, seconds) {
    for (const index of range(15)) {
      const colour = blend(items[index % items.length]!.colour, theme.paper, 0.45);
      house(index * 94 - 10 - seconds * 6, GROUND, 70 + 60 * jitter(index, 2), colour, theme.paper);
    }
    box([0, GROUND], WIDTH, HEIGHT - GROUND, theme.panel);
  },

  coast({ theme, items }, seconds) {
    items.forEach(({ colour }, index) =>
      house(
        690 + index * 94,
        606,
        50 + 36 * jitter(index, 5),
        blend(colour, theme.paper, 0.4),
        theme.paper,
      ),
    );
    shape(
      `M560 ${GROUND}Q600 600 680 600H${WIDTH}V${GROUND}z`,
      blend(theme.panel, theme.ink, 0.15),
    );
    const boat = (): void => {
      shape('M-70-22H70L50 14H-54z', theme.accent);
      shape('M-4-28V-130L-60-28zM4-28V-108L50-28z', muted(theme));
    };
    const roll = 0.03 * Math.sin(seconds * 1.6);
    at([250 + seconds * 18, 628 + 3 * Math.sin(seconds * 2)], boat, 1, roll);
    for (const wave of range(3)) {
      const start = -160 + 24 * Math.sin(seconds + wave * 2) - wave * 30;
      shape(
        `M${start} ${630 + wave * 28}${'q40-16 80 0t80 0'.repeat(11)}V${HEIGHT}H${start}z`,
        blend('#3f8fd0', theme.paper, 0.62 - wave * 0.14),
      );
    }
  },

  hills({ theme, items }, seconds) {
    const green = (fade: number): string => blend('#4a9d66', theme.paper, fade);
    shape(`M0 600Q220 470 480 570T900 540T${WIDTH} 520V${HEIGHT}H0z`, green(0.75));
    items.forEach(({ colour }, index) => {
      const x = 90 + index * 200 + 40 * jitter(index, 3) - seconds * 4;
      house(x, 680, 78 + 10 * jitter(index), blend(colour, theme.paper, 0.35), theme.paper);
      drawIcon('tree', [x + 135, 622], 76 + 24 * jitter(index, 7), green(0.2), theme.paper);
    });
    shape(`M0 660Q320 630 640 656T${WIDTH} 644V${HEIGHT}H0z`, green(0.5));
  },
};

export function drawCard(card: Card, scenery: Scenery, styling: Styling, seconds: number): void {
  const { theme, icon } = styling;
  const { title, caption, notice } = card;
  VIEWS[scenery](styling, seconds);
  scaled([1100, 290 + 5 * Math.sin(seconds * 1.5)], 0.8 + 0.2 * ease(seconds, 0, 0.8), () => {
    disc([0, 0], 108, theme.accent);
    drawIcon(icon, [0, 0], 130, theme.paper, theme.accent);
  });

  const top = notice ? 140 : 280;
  const size = Math.min(76, (76 * TITLE_ROOM) / widthOf(title, { size: 76, font: 'Fraunces' }));
  text(title, [PLOT.left, top], { size, font: 'Fraunces', colour: theme.ink });
  text(caption, [PLOT.left + 2, top + 58], { size: 34, colour: muted(theme) });
  if (!notice) return;

  const { heading, lines } = notice;
  const headingStyle = { size: 30, weight: 700, colour: theme.accent };
  const style = { size: lines.length > 1 ? 32 : 60, weight: 620, colour: theme.ink };
  const width = Math.max(
    widthOf(heading, headingStyle),
    ...lines.map((one) => widthOf(one, style)),
  );
  const arrived = ease(seconds, 0.4, 0.6);
  layer(arrived, () =>
    at([PLOT.left, 250 + 20 * (1 - arrived)], () => {
      box([0, 0], width + 56, 180, theme.panel, 18);
      text(heading, [28, 50], headingStyle);
      lines.forEach((one, row) => text(one, [28, 70 + style.size + row * 46], style));
    }),
  );
}
