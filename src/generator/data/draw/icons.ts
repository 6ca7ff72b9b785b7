import { ovalPath, scaled, shape, type Point } from '../../pen';
import type { Icon } from '../scene';

const dot = (x: number, y: number, radius: number): string => ovalPath([x, y], radius);

/** A body, and details cut out of it, in a square of 100 about the origin. */
const ICONS: Record<Icon, [body: string, details: string]> = {
  fish: [
    'M48 0Q14-46-26-8L-48-26L-41 0L-48 26L-26 8Q14 46 48 0z',
    `${dot(26, -4, 4)}M8-16Q-2 0 8 16Q3 0 8-16z`,
  ],
  apple: [
    'M0-20C30-40 52-10 38 22Q26 52 0 42Q-26 52-38 22C-52-10-30-40 0-20zM0-27Q0-50 24-49Q22-29 0-27z',
    'M-27 6Q-30-12-16-15Q-24-8-27 6z',
  ],
  book: [
    'M-3-26Q-22-40-48-33V31Q-22 25-3 38zM3-26Q22-40 48-33V31Q22 25 3 38z',
    'M-39-19l27 4v5l-27-4zM-39-2l27 4v5l-27-4zM39-19l-27 4v5l27-4zM39-2l-27 4v5l27-4z',
  ],
  boat: [
    'M-49 8H49L34 38H-38zM-32-18H24L32 4H-32zM-14-42H4V-22H-14z',
    dot(-19, -7, 4) + dot(-3, -7, 4) + dot(13, -7, 4),
  ],
  bird: [
    'M-49-14Q-20-2 2-14C4-44 34-42 37-25L50-19L37-13C38 16 18 28 4 29V40H14V45H-2V29Q-38 26-49-14z',
    `${dot(24, -24, 3.5)}M-22 4Q-2 22 16-2Q-2 12-22 4z`,
  ],
  loaf: [
    'M-48 16C-50-42 50-42 48 16Q48 30 34 30H-34Q-48 30-48 16z',
    'M-20-14l6 2l-9 20l-6-2zM2-17l6 2l-9 22l-6-2zM24-14l6 2l-9 20l-6-2z',
  ],
  tree: ['M0-49L24-16H13L34 10H20L42 34H7V49H-7V34H-42L-20 10H-34L-13-16H-24z', ''],
  note: [`M-20-34V34H-12V-12L32-22V22H40V-47z${dot(-28, 34, 16)}${dot(24, 22, 16)}`, ''],
  tram: [
    `M-46-14Q-46-24-36-24H36Q46-24 46-14V26H-46zM-3-24V-39H-20V-44H20V-39H3V-24z${dot(-24, 36, 8)}${dot(24, 36, 8)}`,
    'M-37-14h20v18h-20zM-10-14h20v18h-20zM17-14h20v18h-20z',
  ],
  mountain: ['M-50 38L-10-42L12 0L24-16L50 38z', 'M-10-30L1-8L-6-12L-11-4L-15-12L-21-8z'],
  jug: [
    'M-32-44H14Q6-32 11-25C56-32 52 18 26 22Q22 38 14 45H-24C-48 14-34-8-22-22Q-20-34-32-44z',
    'M18-15C40-17 39 8 28 12Q27-4 18-15zM-30 8H20v6H-30z',
  ],
  windmill: [
    'M-6 0L-17 49H17L6 0zM0-10L-26-50L-38-38zM0-10L40-36L28-48zM0-10L29 27L40 14zM0-10L-40 14L-29 27z' +
      dot(0, -10, 7),
    'M-5 49V36a5 5 0 0 1 10 0V49z',
  ],
};

export function drawIcon(
  icon: Icon,
  centre: Point,
  size: number,
  fill: string,
  behind: string,
): void {
  const [body, details] = ICONS[icon];
  scaled(centre, size / 100, () => {
    shape(body, fill);
    if (details) shape(details, behind);
  });
}
