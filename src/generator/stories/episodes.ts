// From scenes and queries to a world's films, subtitles, spans and questions.
import { knownTask } from '../../pack/taxonomy';
import type { TimeSpan } from '../../pack/types';
import { choice, multi, trueFalse, written, type Answered } from '../answers';
import type { Dice } from '../dice';
import type { Shot } from '../drama/shot';
import {
  FILM_FORMAT,
  SHOT_SECONDS,
  shotSpan,
  type Soundtrack,
  type StoryFilm,
  type Tune,
} from '../film';
import type { GeneratedEpisode, GeneratedQuestion } from '../types';
import type { Query, Scene } from './plot';

const SPEECH: TimeSpan = { startSeconds: 0.4, endSeconds: SHOT_SECONDS - 0.2 };

/** Each run of shots with the same value, as one span. */
function runsOf<T>(values: T[]): (TimeSpan & { value: T })[] {
  const runs: (TimeSpan & { value: T })[] = [];
  values.forEach((value, at) => {
    const last = runs.at(-1);
    if (last?.value === value) last.endSeconds = shotSpan(at).endSeconds;
    else runs.push({ ...shotSpan(at), value });
  });
  return runs;
}

function shotOf(scene: Scene): Shot {
  const { place, light = 'day', moves, atWindow, caption, card, effect, says } = scene;
  const row = scene.row.map((piece) =>
    piece.kind === 'person' && piece.who === says?.[0]?.who ? { ...piece, speaks: SPEECH } : piece,
  );
  return { place, light, row, moves, atWindow, caption, card, effect };
}

function effectsOf({ place, light, sounds = [] }: Scene, at: number): Soundtrack['effects'] {
  const { startSeconds, endSeconds } = shotSpan(at);
  const all = [...sounds];
  if (place === 'quay' || place === 'beach') all.push(['waves', 0]);
  if (light === 'storm') all.push(['rain', 0]);
  return all.map(([effect, after]) => ({ effect, startSeconds: startSeconds + after, endSeconds }));
}

const shows = ({ row, atWindow }: Scene, who: number): boolean =>
  atWindow === who ||
  row.some((piece) => piece.kind === 'person' && piece.who === who && !piece.cloaked);

export function filmEpisode(
  title: string,
  scenes: Scene[],
  tunes: Tune[],
  cast: StoryFilm['cast'],
): GeneratedEpisode {
  return {
    title,
    film: {
      format: FILM_FORMAT,
      kind: 'story',
      seconds: scenes.length * SHOT_SECONDS,
      cast,
      shots: scenes.map(shotOf),
      music: runsOf(tunes).map(({ value, ...span }) => ({ ...span, tune: value })),
      effects: scenes.flatMap(effectsOf),
    },
    cues: scenes.flatMap(({ says }, at) => {
      const start = shotSpan(at).startSeconds;
      const span = {
        startSeconds: start + SPEECH.startSeconds,
        endSeconds: start + SPEECH.endSeconds,
      };
      return says ? [{ ...span, text: says[1] }] : [];
    }),
    spans: [
      ...scenes.map(({ event }, at) => ({ ...shotSpan(at), kind: 'event' as const, label: event })),
      ...cast.flatMap(({ name }, who) =>
        runsOf(scenes.map((scene) => shows(scene, who))).flatMap(({ value, ...span }) =>
          value ? [{ ...span, kind: 'character' as const, label: name }] : [],
        ),
      ),
    ],
  };
}

/** The options are sorted before they are shuffled, since a plot may list them as the facts fell. */
function answered(query: Query, dice: Dice): Answered {
  if (query.type === 'truefalse') return trueFalse(query.answer);
  if (!('options' in query)) return written(query.type, query.answer);
  const options = dice.shuffle(query.options.toSorted());
  return query.type === 'multi'
    ? multi(options, (at) => query.answer.includes(options[at]!))
    : choice(options, options.indexOf(query.answer));
}

/** `scenes` holds each episode's, beginning with the titles that name the cast. */
export function poseQuery(query: Query, scenes: Scene[][], dice: Dice): GeneratedQuestion {
  const {
    task,
    level,
    needs = 'picture',
    text,
    explanation = query.evidence.at(-1)!.event,
    pool,
  } = query;
  const episode = Math.max(
    query.episode ?? 0,
    scenes.findLastIndex((shots) => shots.some((scene) => query.evidence.includes(scene))),
  );
  // Without the titles, someone shown only the evidence could not tell who is who.
  const needed = [...query.evidence, scenes[episode]![0]];
  const key = `${episode} ${text}`;
  return {
    key,
    episode,
    text,
    ...answered(query, dice.for(key)),
    dimension: knownTask(task)!.dimension,
    task,
    level,
    needs,
    evidence: scenes.flatMap((shots, number) =>
      shots.flatMap((scene, at) =>
        needed.includes(scene) ? [{ ...shotSpan(at), episode: number }] : [],
      ),
    ),
    explanation,
    pool,
  };
}
