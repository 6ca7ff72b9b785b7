// Works the answers out again from what the films draw and say, with none of the generator's reasoning.
import { expect, it } from 'vitest';
import { Dice } from '../../../src/generator/dice';
import { makeStoryWorlds } from '../../../src/generator/stories/make-worlds';
import { faultsOf } from './shot-faults';

const SEEDS = Number(process.env.THROUGHLINE_PROPERTY_RUNS ?? 40);
const worlds = Array.from({ length: SEEDS }, (_, seed) =>
  makeStoryWorlds(new Dice(500 + seed)),
).flat();

const people = ({ row }) => row.filter(({ kind }) => kind === 'person');

/** One world as a viewer has it after an episode. */
function viewing({ episodes }, last) {
  const names = episodes[0].film.cast.map(({ name }) => name);
  const shots = episodes.slice(0, last + 1).flatMap(({ film, cues }) =>
    film.shots.map((shot, at) => ({
      ...shot,
      line: cues.find((cue) => Math.floor(cue.startSeconds / 4) === at)?.text ?? '',
    })),
  );
  const saying = (pattern) => shots.find(({ line }) => pattern.test(line));
  const someone = (test, among = shots) => names[among.flatMap(people).find(test).who];
  const speaker = (pattern) => someone(({ speaks }) => speaks, [saying(pattern)]);
  const pointedAt = (pattern) => {
    const { row } = saying(pattern);
    const at = row.findIndex(({ pose }) => pose === 'point');
    return names[row[at + row[at].facing].who];
  };
  const pieces = (kind) => shots.flatMap(({ row }) => row).filter((piece) => piece.kind === kind);
  const holder = (name, pattern) => someone(({ holds }) => holds?.name === name, [saying(pattern)]);

  // prettier-ignore
  const doers = [
    [/took the pie/, () => someone(({ standsIn }) => standsIn === pieces('footprints')[0].colour)],
    [/blamed for|will \w+ apologise/, () => pointedAt(/You took my/)],
    [/took the|carries off|feel guilty/, () => speaker(/Who will notice|Quietly, now/)],
    [/cloak/, () => names[pieces('person').findLast(({ scarf }) => scarf === pieces('person').find(({ cloaked }) => cloaked).cloaked).who]],
    [/left the flowers|most hurt/, () => speaker(/My flowers for/)],
    [/holding the flowers/, () => holder('bouquet', /You picked these/)],
    [/the town rule/, () => holder(pieces('notice').find(({ lines }) => lines[0] === 'TOWN RULE').lines[1].slice(3, -1), /washing the dishes/)],
    [/stolen fish|Whose running/, () => speaker(/my supper|my fish/)],
    [/paint was spilt/, () => speaker(/spilt my paint/)],
    [/winner of the race|wins the race/, () => someone(({ podium }) => podium === 1)],
    [/fell in the race|set to win/, () => someone(({ pose }) => pose === 'fall', [saying(/leader is down/)])],
    [/in the storm/, () => names.find((_, who) => !people(saying(/Only four/)).some((one) => one.who === who))],
    [/who woke|Who visits/, () => speaker(/give this back/)],
    [/years ago|who hands/, () => speaker(/made it for you/)],
    [/who broke|more recent/, () => speaker(/didn’t mean to/)],
    [/a letter/, () => speaker(/A letter for you/)],
    [/wished for|will please/, () => holder(pieces('person').find(({ wants }) => wants).wants.name, /one of you guessed/)],
    [/“you”/, () => pointedAt(/You muddled/)],
    [/last one we opened/, () => speaker(/last one we opened/)],
    [/chief guest/, () => someone(({ label }) => label === 'Chief guest')],
    [/Who says/, () => speaker(/tell a soul/)],
    [/first to pass on/, () => speaker(new RegExp(saying(/tell a soul/).line.split(' ').at(-1)))],
  ];
  const whoIs = (words) =>
    names.includes(words) ? words : doers.find(([pattern]) => pattern.test(words))[1]();

  /** Replays every shot into each mind, and into each mind's picture of another. */
  function believed(...minds) {
    const [first, second] = minds.map((words) => names.indexOf(whoIs(words)));
    let place;
    for (const shot of shots) {
      const present = (who) => people(shot).some((one) => one.who === who);
      if (first !== undefined && !present(first) && shot.atWindow !== first) continue;
      if (second !== undefined && !present(second)) continue;
      const told = /my word for it: .* in the (\w+)/.exec(shot.line);
      if (told && minds.length) place = told[1];
      const moves = shot.moves?.filter(({ thing }) => thing.name === 'parcel') ?? [];
      const move = moves.find(({ from }) => shot.row[from].name === place);
      if (move) place = shot.row[move.to].name;
    }
    return `The ${place}`;
  }
  return { names, whoIs, believed };
}

function workOut(world, { text, options, episode }) {
  const { names, whoIs, believed } = viewing(
    world,
    text.includes('the second episode') ? 1 : episode,
  );
  const minds = /where does (.+) expect (.+?) to look|where would (\w+) look/.exec(text);
  const belief = () => believed(...(minds?.slice(1).filter(Boolean) ?? []));
  if (/end of (this|the second) episode|last swap/.test(text)) return belief();
  return names.includes(options[0]) ? whoIs(text) : undefined;
}

it('keys every question about who, or about the treasure, as the film shows it', () => {
  const checked = worlds.flatMap((world) =>
    world.questions
      .filter(({ type }) => type === 'choice')
      .map((question) => ({ ...question, shown: workOut(world, question) }))
      .filter(({ shown }) => shown),
  );
  expect(checked.length).toBeGreaterThan(SEEDS * 2 * 15);
  expect(
    checked.filter(({ shown, options, answer }) => shown !== options[answer.indices[0]]),
  ).toEqual([]);
});

it('asks at level 5 what neither person’s own belief would answer', () => {
  for (const world of worlds) {
    for (const { text, options, answer } of world.questions.filter(({ level }) => level === 5)) {
      const minds = /where does (.+) expect (.+?) to look/.exec(text).slice(1);
      const own = minds.map((mind) => viewing(world, 3).believed(mind));
      expect(new Set(minds.map(viewing(world, 3).whoIs)).size).toBe(2);
      expect(own).not.toContain(options[answer.indices[0]]);
    }
  }
});

it('never shows one person in two places in a shot, and gives time to read each line', () => {
  const episodes = worlds.flatMap((world) => world.episodes);
  const crowded = episodes
    .flatMap(({ film }) => film.shots)
    .filter((shot) => {
      const all = [...people(shot).map(({ who }) => who), shot.atWindow ?? -1];
      return new Set(all).size < all.length;
    });
  expect(crowded).toEqual([]);
  expect(episodes.flatMap(({ cues }) => cues).filter(({ text }) => text.length > 64)).toEqual([]);
});

it('asks about two people once, however it names them', () => {
  for (const world of worlds) {
    const asked = world.questions
      .filter(({ level }) => level === 5)
      .map(({ text }) =>
        /where does (.+) expect (.+?) to look/
          .exec(text)
          .slice(1)
          .map(viewing(world, 3).whoIs)
          .join(),
      );
    expect(new Set(asked).size).toBe(asked.length);
  }
});

it('stages every shot with nothing overlapping or out of frame', () => {
  const films = worlds.flatMap(({ episodes }) => episodes.map(({ film }) => film));
  expect(films.flatMap(({ shots, cast }) => shots.flatMap((shot) => faultsOf(shot, cast)))).toEqual(
    [],
  );
});
