// An episode's film, subtitles and events.
import type { TimeSpan } from '../../pack/types';
import { FILM_FORMAT, SHOT_SECONDS, SHOTS_PER_EPISODE, shotSpan, type Soundtrack } from '../film';
import type { GeneratedEpisode } from '../types';
import { SNAPSHOT_NAMES, type Figures } from './figures';
import { ITEMS, SHOT, type Outline } from './outline';
import type { Card, Emphasis, Scene } from './scene';
import { COLOURS } from './topics';

export const lineSpan = (shot: number): TimeSpan => ({
  startSeconds: shot * SHOT_SECONDS + 0.25,
  endSeconds: (shot + 1) * SHOT_SECONDS - 0.25,
});

/** `#` stands for the item. */
export const EMPHASIS_WORDS: Record<Emphasis, string> = {
  highlight: '# stays bright while the others fade',
  zoom: 'the camera zooms in on #',
  ring: 'a ring is drawn around #',
};

const HISTORY_NAMES = { race: 'bar race', heatmap: 'heatmap', grouped: 'grouped column chart' };

function makeCards(outline: Outline, { episodes }: Figures, episode: number): [Card, Card] {
  const { names, chapters } = outline;
  const { corrections, toWatch } = episodes[episode]!;
  const opening: Card = {
    kind: 'card',
    shot: SHOT.opening,
    shots: 1,
    title: outline.title,
    caption: `Episode ${episode + 1}: ${chapters[episode]!.title}`,
  };
  if (corrections) {
    const { first, second } = episodes[episode - 1]!;
    const { swapped, revised } = corrections;
    opening.notice = {
      heading: `Corrected figures for episode ${episode}`,
      lines: [
        `${first.title}: swap ${names[swapped[0]]} and ${names[swapped[1]]}`,
        `${second.title}: ${names[revised.item]} should be ${revised.value}`,
      ],
    };
  }
  const { rises, year } = chapters[episode]!;
  const closing: Card = {
    kind: 'card',
    shot: SHOT.closing,
    shots: 1,
    title: `${rises ? 'Good' : 'Hard'} times in ${outline.place}`,
    caption: `End of episode ${episode + 1}, ${year}`,
    notice: { heading: `The ${outline.topic.unit} to watch`, lines: [names[toWatch]!] },
  };
  return [opening, closing];
}

/** What each shot of a scene shows, in words. */
function describe(scene: Scene, names: string[], colours: string[]): string[] {
  const list = (values: number[]): string =>
    ITEMS.map((item) => `${names[item]} ${values[item]}`).join(', ');
  switch (scene.kind) {
    case 'card': {
      const { title, caption, notice } = scene;
      const more = notice ? ` Below: "${notice.heading}. ${notice.lines.join('. ')}."` : '';
      return [
        `${scene.shot ? 'The closing' : 'The title'} card reads "${title}. ${caption}."${more}`,
      ];
    }
    case 'line':
    case 'area': {
      const { kind, title, caption, years, values, turn } = scene;
      const points = years.map((year, at) => `${year}: ${values[at]}`);
      return [
        `The ${kind} chart "${title}" (${caption}) shows ${points.slice(0, turn.at + 1).join(', ')}.`,
        `A flag at ${years[turn.at]} reads "${turn.label}". The chart goes on: ${points.slice(turn.at + 1).join(', ')}.`,
      ];
    }
    case 'race':
    case 'heatmap':
    case 'grouped':
      return scene.clock.map((at, shot) => {
        const chart = `The ${HISTORY_NAMES[scene.kind]} "${scene.title}"`;
        return at === scene.clock[shot - 1]
          ? `${chart} still shows ${scene.years[at]}.`
          : `${chart} shows ${scene.years[at]}: ${list(scene.values[at]!)}.`;
      });
    default: {
      const { kind, title, values, emphasis } = scene;
      const key = ITEMS.map((item) => `${names[item]} is ${colours[item]!.toLowerCase()}`);
      return [
        `A ${SNAPSHOT_NAMES[kind]}, "${title}", shows ${list(values)}. ${key.join(', ')}.`,
        `In "${title}", ${EMPHASIS_WORDS[emphasis.kind].replace('#', names[emphasis.item]!)}.`,
      ];
    }
  }
}

function soundtrack(rises: boolean): Soundtrack {
  const turn = SHOT.trend + 1;
  const sting = (shot: number): TimeSpan => shotSpan(shot, 0.25);
  return {
    music: [
      { tune: 'stroll', ...shotSpan(0, turn) },
      { tune: rises ? 'waltz' : 'nocturne', ...shotSpan(turn, SHOT.closing - turn) },
      { tune: rises ? 'triumph' : 'lament', ...shotSpan(SHOT.closing) },
    ],
    effects: [
      { effect: rises ? 'twinkle' : 'thud', ...sting(turn) },
      ...[SHOT.first, SHOT.history, SHOT.second].map((shot) => ({
        effect: 'whoosh' as const,
        ...sting(shot),
      })),
    ],
  };
}

export function makeEpisode(
  outline: Outline,
  figures: Figures,
  episode: number,
  narration: string[],
): GeneratedEpisode {
  const { topic, theme, names, chapters } = outline;
  const { trend, first, history, second } = figures.episodes[episode]!;
  const [opening, closing] = makeCards(outline, figures, episode);
  const scenes = [opening, trend, first, history, second, closing];
  return {
    title: chapters[episode]!.title,
    film: {
      format: FILM_FORMAT,
      kind: 'data',
      seconds: SHOTS_PER_EPISODE * SHOT_SECONDS,
      label: `Episode ${episode + 1}`,
      theme,
      icon: topic.icon,
      scenery: topic.scenery,
      items: names.map((name, item) => ({ name, colour: COLOURS[figures.colours[item]!] })),
      scenes,
      ...soundtrack(chapters[episode]!.rises),
    },
    cues: narration.map((text, shot) => ({ text, ...lineSpan(shot) })),
    spans: scenes
      .flatMap((scene) => describe(scene, names, figures.colours))
      .map((seen, shot) => {
        const isClaim =
          shot === SHOT.second || chapters[episode]!.claims.some((claim) => claim.shot === shot);
        const label = isClaim ? `${seen} The narrator: "${narration[shot]}"` : seen;
        return { kind: 'event', label, ...shotSpan(shot) };
      }),
  };
}
