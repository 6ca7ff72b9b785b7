import { groupBy } from '../base/group-by';
import type { Evidence } from '../pack/types';
import { patch, put, remove, type Change } from './changes';
import {
  inOrder,
  lookUp,
  type Character,
  type Entry,
  type Project,
  type Span,
  type Statement,
  type Video,
} from './project';

export interface Moment {
  video: string;
  seconds: number;
}

export interface GenreShelf {
  genre: string;
  series: { series: Entry<'series'> | undefined; episodes: Video[] }[];
}

/** The videos by genre, series and episode. Those that stand alone come last. */
export function videoIndex({ series, videos }: Pick<Project, 'series' | 'videos'>): GenreShelf[] {
  const episodes = groupBy(inOrder(videos), (video) => series.get(video.series));
  const filled = [...inOrder(series), undefined].filter((each) => episodes.has(each));
  return [...groupBy(filled, (each) => each?.genre.trim() ?? '')].map(([genre, members]) => ({
    genre,
    series: members.map((each) => ({ series: each, episodes: episodes.get(each)! })),
  }));
}

/** The episodes of this video's series in viewing order, or the video alone. */
export function episodesWith({ videos }: Pick<Project, 'videos'>, id: string): Video[] {
  const video = videos.get(id);
  if (!video) return [];
  return video.series ? inOrder(videos).filter(({ series }) => series === video.series) : [video];
}

export const castOf = ({ characters }: Pick<Project, 'characters'>, series: string): Character[] =>
  [...characters.values()]
    .filter((character) => character.series === series)
    .sort((a, b) => a.order - b.order);

export const spanLabel = ({ characters }: Pick<Project, 'characters'>, span: Span): string =>
  characters.get(span.character)?.name ?? span.label;

export const placeOf = ({ video, startSeconds, endSeconds }: Evidence): Evidence => ({
  video,
  startSeconds,
  endSeconds,
});

export const toMilliseconds = (seconds: number): number => Math.round(seconds * 1000) / 1000;

/** What lies between two moments of a series, in either order: one piece for each episode. */
export function piecesBetween(
  project: Pick<Project, 'videos'>,
  moments: [Moment, Moment],
  durationOf: (video: string) => number | undefined,
): Evidence[] {
  const episodes = episodesWith(project, moments[0].video);
  const rank = ({ video }: Moment): number => episodes.findIndex(({ id }) => id === video);
  if (rank(moments[1]) < 0) throw new Error('A span must start and end in the same series.');
  const [from, to] = moments.toSorted((a, b) => rank(a) - rank(b) || a.seconds - b.seconds);
  const pieces = episodes.slice(rank(from!), rank(to!) + 1).map(({ id, name }) => {
    const end = id === to!.video ? to!.seconds : durationOf(id);
    if (end === undefined)
      throw new Error(`The length of ${name} is unknown. Give its file first.`);
    const start = id === from!.video ? from!.seconds : 0;
    return { video: id, startSeconds: toMilliseconds(start), endSeconds: toMilliseconds(end) };
  });
  const lasting = pieces.filter(({ startSeconds, endSeconds }) => endSeconds > startSeconds);
  if (!lasting.length) throw new Error('Move on from the start mark, then end the span.');
  return lasting;
}

/** A statement's spans in story order. */
export function spansOf(project: Project, statement: Statement): Span[] {
  const rank = ({ video }: Span): number => project.videos.get(video)?.order ?? 0;
  return lookUp(project.spans, statement.spans).sort(
    (a, b) => rank(a) - rank(b) || a.startSeconds - b.startSeconds,
  );
}

/** A question is asked at the last episode that it needs, when all its evidence has been shown. */
export const askedAt = (project: Project, statement: Statement): string =>
  spansOf(project, statement).at(-1)?.video ?? statement.video;

/** Swaps an episode with the one before or after it. */
export function moveEpisode(project: Project, video: Video, step: -1 | 1): Change[] {
  const episodes = episodesWith(project, video.id);
  const other = episodes[episodes.findIndex(({ id }) => id === video.id) + step];
  if (!other) return [];
  return [
    patch('videos', video.id, { order: other.order }),
    patch('videos', other.id, { order: video.order }),
  ];
}

/** The character's spans stay, under the name that they showed. */
export function removeCharacter(project: Project, { id, name }: Character): Change[] {
  const spans = [...project.spans.values()].filter(({ character }) => character === id);
  return [
    ...spans.map((span) => put('spans', { ...span, label: name, character: '' })),
    remove('characters', id),
  ];
}

/** Also removes whatever was written about the video. */
export function removeVideo(project: Project, id: string): Change[] {
  const tables = ['spans', 'statements', 'clips', 'insights', 'facts', 'items'] as const;
  const citing = [...project.items.values()].filter(
    ({ video, evidence }) => video !== id && evidence.some((span) => span.video === id),
  );
  return [
    ...tables.flatMap((table) =>
      [...project[table].values()].flatMap((each) =>
        each.video === id ? remove(table, each.id) : [],
      ),
    ),
    ...citing.map((item) =>
      patch('items', item.id, { evidence: item.evidence.filter(({ video }) => video !== id) }),
    ),
    remove('videos', id),
  ];
}
