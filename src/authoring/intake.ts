import { groupBy } from '../base/group-by';
import { shortHash } from '../base/hashes';
import { baseName, extensionOf, foldersOf, withoutExtension } from '../base/paths';
import { languageFrom } from '../pack/describe-pack';
import { LOOSE_CLIPS_TITLE } from '../pack/empty-pack';
import { withSubtitles } from '../pack/subtitles/match-subtitles';
import {
  DECLARED_COLUMNS,
  type Pack,
  type PackVideo,
  type Problem,
  type Question,
  type Subtitles,
} from '../pack/types';
import { joinedStem, stemOf } from '../pack/videos/video-names';
import { castOf } from './annotation';
import { applyChanges, patch, put, type Change } from './changes';
import { asFilePath, videoNamer } from './export-name';
import { newItem } from './items';
import { aboutOf, stamp, type Project, type Video } from './project';
import { provenanceIn } from './provenance';

export interface Intake {
  pack: Pack;
  /** The ids of the videos whose file can be read now. Any other is claimed by a file of its name. */
  atHand: ReadonlySet<string>;
  /** As data URLs, by their location as JSON. */
  portraits: ReadonlyMap<string, string>;
}

export interface TakenIn {
  changes: Change[];
  problems: Problem[];
}

/** Adds what some files hold to a project. Nothing that was typed is overwritten. */
export function takeInPack(project: Project, { pack, atHand, portraits }: Intake): TakenIn {
  const changes: Change[] = [];
  const problems: Problem[] = [];
  let current = project;
  const apply = (made: Change[]): void => {
    for (const change of made) changes.push(change);
    current = applyChanges(current, made).project;
  };

  const { ids, placed } = placeVideos(project, pack, atHand);
  apply(placed);
  const isNew = (id: string): boolean => !project.videos.has(id);
  apply(seriesChanges(current, pack, ids, isNew, portraits));
  apply(looseSubtitles(current, pack, problems));
  apply(spanChanges(current, pack, ids));
  const items = pack.questions.map((question): Change | Change[] => {
    // Two packs may each call their first question `q1`.
    const video = ids.get(question.video)!;
    const isOther = (project.items.get(question.id)?.video ?? video) !== video;
    const id = isOther ? `${question.id}-${video}` : question.id;
    return project.items.has(id) ? [] : itemChange({ ...question, id }, ids);
  });
  apply(items.flat());
  if (!project.videos.size) apply([aboutChange(project, pack)]);
  return { changes, problems };
}

export const subtitleFields = (
  subtitles: Omit<Subtitles, 'file'> | undefined,
): Pick<Video, 'cues' | 'transcribedBy'> => ({
  cues: subtitles?.cues ?? [],
  transcribedBy: subtitles?.transcribedBy ?? '',
});

/** The whole words that all their names start with: `gull-point` for `gull-point-1.mp4` and so on. */
function sharedName(videos: PackVideo[]): string {
  const [first = [], ...others] = videos.map(({ id }) =>
    withoutExtension(baseName(id)).split(/(?<=\p{L})(?!\p{L})/u),
  );
  const end = first.findIndex((word, at) => others.some((other) => other[at] !== word));
  const name = first.slice(0, end < 0 ? undefined : end).join('');
  return name.replace(/(^|[\s._-]+)(s|e|ep|episode|part|clip|video|vid|img|mov)$/i, '');
}

type Ids = Map<string, string>;

function placeVideos(
  project: Project,
  pack: Pack,
  atHand: Intake['atHand'],
): { ids: Ids; placed: Change[] } {
  const known = [...project.videos.values()];
  const nameFor = videoNamer(known.map(({ name }) => name));
  const byPath = new Map(known.map((video) => [video.path, video]));
  const byName = groupBy(known, ({ name }) => joinedStem(name));
  const byOwnName = groupBy(known, ({ path }) => joinedStem(path));
  const claimed = new Set(pack.videos.map(({ id }) => byPath.get(id)));

  function counterpart({ id, file }: PackVideo): Video | undefined {
    if (byPath.has(id)) return byPath.get(id);
    const stem = joinedStem(id);
    // `s2/ep1.mp4` and `s1/ep1.mp4` are told apart by the longest ending that they share.
    const ending = `/${id}`.split('/').slice(-2).join('/');
    const namesakes = byOwnName.get(stem) ?? [];
    const inFolder = namesakes.filter(({ path }) => `/${path}`.endsWith(`/${ending}`));
    const [video] = inFolder.length === 1 ? inFolder : (byName.get(stem) ?? []);
    if (!video || (file.kind === 'found' && (atHand.has(video.id) || claimed.has(video)))) return;
    claimed.add(video);
    return video;
  }

  const ids: Ids = new Map();
  const placed = pack.videos.flatMap((given): Change[] => {
    const { id: path, file, title = '', url = '' } = given;
    const spoken = subtitleFields(given.subtitles);
    const video = counterpart(given);
    if (!video) {
      const entry = { ...stamp(), name: nameFor(asFilePath(given)), series: '' };
      ids.set(path, entry.id);
      return [put('videos', { ...entry, path, title, url, file, ...spoken })];
    }
    ids.set(path, video.id);
    const name = `${stemOf(video.name)}.${extensionOf(asFilePath(given))}`;
    return [
      patch('videos', video.id, {
        ...(file.kind === 'found' && { file, path, name }),
        ...(!video.cues.length && spoken),
      }),
    ];
  });
  return { ids, placed };
}

/** The pack's own series, or else, for raw videos, one series for each folder. */
function seriesChanges(
  project: Project,
  pack: Pack,
  ids: Ids,
  isNew: (id: string) => boolean,
  portraits: Intake['portraits'],
): Change[] {
  const isRaw = !pack.series.length && !pack.questions.length;
  const folders = groupBy(isRaw ? pack.videos : [], ({ id }) => foldersOf(id).join('/'));
  const inFolders = [...folders].map(([folder, videos]): Pack['series'][number] => ({
    id: `s-${shortHash(folder)}`,
    title:
      baseName(folder).replace(/\.zip$/i, '') ||
      (videos.length > 1 && sharedName(videos)) ||
      LOOSE_CLIPS_TITLE,
    episodes: videos.map(({ id }) => id),
    characters: [],
  }));
  return [...pack.series, ...inFolders].flatMap((series) => {
    const episodes = series.episodes.map((path) => ids.get(path)!).filter(isNew);
    if (!episodes.length) return [];
    const { title, genre = '', theme = '' } = series;
    // Two packs may each number their first series `s1`.
    const isOther = !isRaw && (project.series.get(series.id)?.title ?? title) !== title;
    const id = isOther ? stamp().id : series.id;
    const joins = episodes.map((video) =>
      patch('videos', video, { series: id, order: stamp().order }),
    );
    if (project.series.has(id)) return joins;
    const cast = series.characters.map(({ name, description = '', portrait: location }) => {
      const portrait = portraits.get(JSON.stringify(location)) ?? '';
      return put('characters', { ...stamp(), series: id, name, description, portrait });
    });
    return [put('series', { ...stamp(), id, title, genre, theme }), ...joins, ...cast];
  });
}

/** Subtitles that come without their video replace those that it has. */
function looseSubtitles(project: Project, pack: Pack, problems: Problem[]): Change[] {
  const used = new Set(pack.videos.flatMap(({ id }) => joinedStem(id)));
  const videos = [...project.videos.values()].filter(({ path }) => !used.has(joinedStem(path)));
  const matched = withSubtitles(
    videos.map(({ path, file }) => ({ id: path, file })),
    pack.subtitleFiles,
    aboutOf(project).language,
    // With videos of its own, the pack has already named the subtitles that fit none of them.
    pack.videos.length ? [] : problems,
  );
  return matched.flatMap(({ subtitles }, at) =>
    subtitles ? patch('videos', videos[at]!.id, subtitleFields(subtitles)) : [],
  );
}

function spanChanges(project: Project, pack: Pack, ids: Ids): Change[] {
  return pack.spans.flatMap((span) => {
    const video = ids.get(span.video)!;
    const id = shortHash({ ...span, video });
    if (project.spans.has(id)) return [];
    const cast =
      span.kind === 'character' ? castOf(project, project.videos.get(video)!.series) : [];
    const character = cast.find(({ name }) => name === span.label)?.id ?? '';
    return put('spans', { ...span, ...stamp(), id, video, character });
  });
}

function itemChange(question: Question, ids: Ids): Change {
  const { id, type, text, options, answer, dimension = '', task = '', split = '' } = question;
  const item = newItem({
    ...stamp(),
    ...{ id, type, text, options, dimension, task, split },
    ...(answer.kind === 'text' ? { reference: answer.text } : { right: answer.indices }),
    video: ids.get(question.video)!,
    gap: question.gap ?? null,
    ...(question.clip && { clip: question.clip }),
    evidence: question.evidence.map((span) => ({ ...span, video: ids.get(span.video)! })),
    ...provenanceIn(question.tags),
  });
  return put('items', item);
}

function aboutChange(project: Project, pack: Pack): Change {
  const { id, title } = aboutOf(project);
  const spoken = pack.videos.flatMap(({ subtitles }) => subtitles?.cues.slice(0, 50) ?? []);
  const language = pack.questions.length ? pack.language : languageFrom(spoken);
  // Loose clips have no table or folder to be named after.
  const isLoose =
    !pack.questions.length &&
    !pack.series.length &&
    pack.videos.every((video) => !foldersOf(video.id).length);
  const given = isLoose ? sharedName(pack.videos) || 'My quiz' : pack.title;
  const { defaults, generated, licence = '' } = pack;
  const columns = DECLARED_COLUMNS.filter((name) => pack.questions.some((each) => each[name]));
  const asking = columns.length || defaults ? { columns, defaults, generated } : undefined;
  return patch('about', id, { title: title || given, language, licence, asking });
}
