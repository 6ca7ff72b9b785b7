import { capitalised } from '../../base/wording';
import type { Dice } from '../dice';
import { dressCast } from '../drama/wardrobe';
import { SHOTS_PER_EPISODE, type Tune } from '../film';
import type { TwinWorlds, World } from '../types';
import { tangledHistory, type Happening } from './beliefs';
import { filmEpisode, poseQuery } from './episodes';
import { pickCast, pickOccasion } from './occasions';
import type { Character, Four, Plot, Scene, Story } from './plot';
import {
  heartsDesire,
  keepsake,
  letterFromTheCity,
  picnic,
  promise,
  rumour,
} from './plots/friendships';
import {
  chainOfCauses,
  grandRace,
  lostPet,
  noiseInTheNight,
  outInTheStorm,
  swappedBags,
} from './plots/mishaps';
import {
  cloakedHelper,
  falseAccusation,
  falseExcuse,
  paintedFootprints,
  secretAdmirer,
  townRule,
} from './plots/mysteries';
import { schedule } from './schedule';
import { stageTitles } from './titles';
import { OPENING_SHOTS, stageHiding } from './treasure';
import { hidingQueries } from './treasure-queries';
import { pairUp } from './twins';

/** Those in which a spoken fact can differ between twins. */
const SPOKEN_PLOTS: Plot[] = [promise, rumour];
// prettier-ignore
const OTHER_PLOTS: Plot[] = [
  falseAccusation, paintedFootprints, cloakedHelper, falseExcuse, secretAdmirer, townRule,
  chainOfCauses, swappedBags, grandRace, outInTheStorm, lostPet, noiseInTheNight,
  keepsake, letterFromTheCity, heartsDesire, picnic,
];

/** The shots that each episode has for plots, after its titles and five of the treasure. */
const ROOM = [6, 6, 6, 5];
/** Where twins differ in words, no later question can be the picture's alone. So most do not. */
const SHARE_WITH_OTHER_WORDS = 0.2;

/** A shuffle that the twin world gets turned round by a few places. */
const ordering = (dice: Dice, turned: boolean): Story['seen'] =>
  ((items: readonly unknown[]) => {
    const order = dice.shuffle(items);
    const turn = dice.between(1, items.length - 1);
    return turned ? [...order.slice(turn), ...order.slice(0, turn)] : order;
  }) as Story['seen'];

/** A series of four episodes, and its twin. */
export function makeStoryWorlds(dice: Dice): TwinWorlds {
  const occasion = pickOccasion(dice.for('occasion'));
  const people = pickCast(dice.for('cast'));
  const dressed = dressCast(
    people.map(({ body }) => body),
    dice.for('wardrobe').fraction,
  );
  const cast = people.map(({ name }, who): Character => ({ who, name }));
  const filmCast = cast.map(({ who, name }) => ({ name, look: dressed[who]!.look }));
  const title = `The ${capitalised(occasion.treasure)} of ${occasion.town}`;
  const wordsDiffer = dice.for('words').chance(SHARE_WITH_OTHER_WORDS);
  const plots = wordsDiffer
    ? [...SPOKEN_PLOTS, ...dice.for('plots').shuffle(OTHER_PLOTS)]
    : dice.for('plots').shuffle([...SPOKEN_PLOTS, ...OTHER_PLOTS]);
  const leads = dice.for('leads').shuffle(cast);
  let history: Happening[] | undefined;

  function makeWorld(isTwin: boolean): World {
    const storyFor = (part: string, lead: Character): Story => ({
      dice: dice.for(part),
      lead,
      others: cast.filter((one) => one !== lead) as Four<Character>,
      seen: ordering(dice.for(part, 'seen'), isTwin),
      said: ordering(dice.for(part, 'said'), isTwin && wordsDiffer),
    });
    const storylines = plots.map((plot, at) =>
      plot(storyFor(`plot ${at}`, leads[at % leads.length]!)),
    );
    const bookings = schedule(dice.for('schedule'), storylines, ROOM);
    const acts = ROOM.map((_, episode) =>
      bookings.flatMap(({ storyline, episodes }) => {
        const scenes = storyline.acts[episodes.indexOf(episode)];
        return scenes ? [{ ...storyline, scenes }] : [];
      }),
    );
    const isLast = (episode: number): boolean => episode === ROOM.length - 1;
    const spare = acts.map((own, episode) => {
      const fixed = 1 + (episode ? 0 : OPENING_SHOTS) + (isLast(episode) ? 1 : 0);
      return SHOTS_PER_EPISODE - fixed - own.flatMap(({ scenes }) => scenes).length;
    });
    history ??= tangledHistory(dice.for('history'), spare, wordsDiffer);
    const hiding = stageHiding(storyFor('hiding', leads[0]!), cast, occasion, history);
    const episodeTitles = acts.map((own) => own[0]!.title);
    const titles = stageTitles(storyFor('titles', leads[0]!), cast, occasion, title, episodeTitles);

    const cut = acts.map((own, episode) => {
      const swaps = hiding.history.filter((one) => one.episode === episode);
      const hidden = [
        ...(episode ? [] : hiding.opening),
        ...swaps.map((one) => hiding.sceneOf.get(one)!),
      ];
      const [before, ...after] = dice.for('cut', episode).shuffle(own);
      const runs: { music: Tune; scenes: Scene[] }[] = [
        { music: 'sneak', scenes: [titles.openings[episode]!, ...hidden.slice(0, 2)] },
        before!,
        { music: 'sneak', scenes: hidden.slice(2, -1) },
        ...after,
        { music: 'sneak', scenes: [hidden.at(-1)!, ...(isLast(episode) ? [titles.ending] : [])] },
      ];
      return runs.flatMap(({ music, scenes }) =>
        scenes.map((scene) => ({ scene, tune: scene.music ?? music })),
      );
    });
    const scenes = cut.map((shots) => shots.map(({ scene }) => scene));
    const roles = bookings.flatMap(({ storyline }) => storyline.roles ?? []);
    const queries = [
      ...titles.queries,
      ...bookings.flatMap(({ storyline }) => storyline.queries),
      ...hidingQueries(dice.for('queries'), hiding, cast, roles),
    ];
    return {
      title,
      genre: 'Comedy',
      theme: `Five friends in ${occasion.town} get ready for the ${occasion.name}. A story about trust and secrets.`,
      characters: cast.map(({ who, name }) => ({
        name,
        description: dressed[who]!.description,
        portrait: dressed[who]!.look,
      })),
      episodes: cut.map((shots, at) =>
        filmEpisode(
          episodeTitles[at]!,
          scenes[at]!,
          shots.map(({ tune }) => tune),
          filmCast,
        ),
      ),
      questions: queries.map((query) => poseQuery(query, scenes, dice.for('options'))),
    };
  }

  return pairUp([makeWorld(false), makeWorld(true)]);
}
