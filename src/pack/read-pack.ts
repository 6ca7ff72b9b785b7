import { messageOf } from '../base/message-of';
import { languageFrom, packTitle, titleFrom } from './describe-pack';
import { emptyPack } from './empty-pack';
import { isGif, type FileKind } from './file-kinds';
import type { PackFile, InputFile } from './files';
import { gatherTables } from './gather-tables';
import { checkPackSize, listFiles, readEach } from './list-files';
import type { Manifest } from './manifest';
import { error, excuseFlawedRows, quoted, warning } from './problems';
import { UNNAMED_VIDEO } from './question';
import {
  finishQuestions,
  maskingProblems,
  withBlanksShown,
  withKnownVideo,
} from './questions/finish-questions';
import type { DraftQuestion, Release } from './questions/types';
import { portraitsIn, seriesOf } from './series';
import { withCueTables } from './subtitles/cue-tables';
import { asLanguageTag } from './subtitles/formats';
import { withSubtitles } from './subtitles/match-subtitles';
import { readSubtitles } from './subtitles/read-subtitles';
import { withSubtitleTracks } from './subtitles/tracks/read-tracks';
import { withDeclaredColumns, withTwinsChecked } from './twins';
import type { Pack, Problem } from './types';
import { matchVideos, type MatchedVideos, type Mention } from './videos/match-videos';
import { withPictureVideos } from './videos/picture-videos';

/**
 * Reads loose files, folders and zips as one pack, knowing the files of `releases` for what they
 * are. It never rejects: see `Pack.problems`.
 */
export async function readPack(inputs: InputFile[], releases: readonly Release[]): Promise<Pack> {
  const problems: Problem[] = [];
  const title = titleFrom(inputs.map(({ path }) => path));

  try {
    const pack = await assemble(inputs, releases, problems);
    const isEmpty = !pack.questions.length && !pack.videos.length && !pack.subtitleFiles.length;
    if (!isEmpty) return pack;
    if (!problems.some(({ severity }) => severity === 'error')) {
      const message =
        'No questions, videos or subtitles were found. A pack needs a table (CSV, TSV, XLSX, JSON, JSON Lines or Parquet) with the columns video, question and answer.';
      problems.push(error(inputs.length === 1 ? inputs[0]!.path : title, message));
    }
  } catch (thrown) {
    problems.push(error(title, `The pack could not be read: ${messageOf(thrown)}.`));
  }
  return { ...emptyPack(title), problems };
}

async function assemble(
  inputs: InputFile[],
  releases: readonly Release[],
  problems: Problem[],
): Promise<Pack> {
  const files = await listFiles(inputs, problems);
  checkPackSize(files);
  const ofKind = (kind: FileKind): PackFile[] => files.filter((file) => file.kind === kind);
  const manifests = await readEach(ofKind('manifest'), problems, async (path, bytes) =>
    (await import('./manifest')).readManifest(path, bytes, problems),
  );
  const isTable = ({ kind, path }: PackFile): boolean =>
    kind === 'table' ||
    manifests.some(({ file, holdsQuestions }) => holdsQuestions && file === path);
  const videoPaths = ofKind('video').map(({ path }) => path);
  const gathered = await gatherTables(files.filter(isTable), videoPaths, releases, problems);
  const { drafts: written, links, sheets, notes, published } = gathered;
  const subtitleFiles = await readEach(ofKind('subtitles'), problems, async (file, bytes) => {
    const { problems: faults, ...content } = await readSubtitles(file, bytes);
    for (const problem of faults) problems.push(problem);
    return { file, ...content };
  });

  const stated = <Field extends keyof Manifest>(field: Field): Manifest[Field] | undefined =>
    manifests.map((manifest) => manifest[field]).find(Boolean);

  // Sound alone is listed where it may have been meant as a video, to be told that it is not one.
  const names = [...new Set(written.map(({ question }) => question.video))].filter(Boolean);
  const isMeant = ({ path }: PackFile): boolean =>
    !written.length || names.some((name) => path.endsWith(name));
  const naming = {
    names: mentionsIn(written, manifests).map(({ name }) => name),
    portraits: manifests.flatMap(portraitsIn),
    frameRate: stated('frameRate') ?? written.find(({ release }) => release)?.release?.frameRate,
  };
  const videoFiles = [
    ...withPictureVideos(ofKind('video'), ofKind('image'), naming, problems),
    ...ofKind('audio').filter(isMeant),
  ];
  const declared = manifests.flatMap(({ columns }) => columns);
  const drafts = withKnownVideo(
    declared.length ? written.map((row) => withDeclaredColumns(row, declared, problems)) : written,
    videoFiles.map(({ path }) => path),
    problems,
  );
  const named = matchVideos(mentionsIn(drafts, manifests), videoFiles, links, problems);
  const lacksVideo = !videoFiles.length && drafts.some(({ question }) => !question.video);
  const matched: MatchedVideos = {
    videos: lacksVideo
      ? [...named.videos, { id: UNNAMED_VIDEO, file: { kind: 'missing' } }]
      : named.videos,
    idOf: (name, file) => (name ? named.idOf(name, file) : (videoFiles[0]?.path ?? UNNAMED_VIDEO)),
  };

  const questions = finishQuestions(drafts, matched, links, problems);
  const release = releaseOf(drafts, problems);
  const edition = stated('edition');
  const otherEdition = manifests.find((manifest) => manifest.edition !== edition);
  if (otherEdition) {
    const message = `This pack is not of edition ${quoted(edition!)}, and editions are never pooled. Open each pack alone.`;
    problems.push(error(otherEdition.file, message));
  }
  const language = asLanguageTag(stated('language')) ?? languageFrom(questions);
  const licence = stated('licence') ?? release?.licence;
  const withFiles = withCueTables(
    withSubtitles(matched.videos, subtitleFiles, language, problems),
    questions,
    sheets,
  );
  // A benchmark's scores are those with the subtitles that it publishes, and no others.
  const videos = release
    ? withFiles
    : await withSubtitleTracks(withFiles, inputs, language, problems);
  for (const { id, subtitles } of videos) if (subtitles?.file === id) subtitleFiles.push(subtitles);
  for (const problem of maskingProblems(drafts, matched, videos)) problems.push(problem);

  const pictures = files.filter(({ kind, path }) => kind === 'image' || isGif(path));
  const series = seriesOf(manifests, matched, pictures, problems);
  const shown = withBlanksShown(questions, drafts, videos);
  const clipColumns = [...new Set(drafts.flatMap((draft) => draft.clipColumns ?? []))];
  const paths = [...drafts.slice(0, 1).map(({ file }) => file), ...files.map(({ path }) => path)];
  const title = stated('title') ?? release?.title ?? packTitle(paths, { series, videos });
  published.lostCount += drafts.length - questions.length;
  const flawedCount = excuseFlawedRows(published, title, problems);
  return {
    title,
    ...(flawedCount > 0 && { flawedCount }),
    language,
    ...(licence && { licence }),
    benchmark: release?.id ?? 'native',
    ...(clipColumns.length > 0 && { clipColumns }),
    ...(notes.length > 0 && { readingNotes: notes }),
    ...(edition && { edition }),
    ...(stated('generated') && { generated: true }),
    ...(stated('defaults') && { defaults: stated('defaults') }),
    questions: declared.includes('twin')
      ? withTwinsChecked(shown, drafts, series, problems)
      : shown,
    videos,
    subtitleFiles,
    series,
    spans: manifests.flatMap(({ file, spans }) =>
      spans.map((span) => ({ ...span, video: matched.idOf(span.video, file) })),
    ),
    problems,
  };
}

function mentionsIn(drafts: DraftQuestion[], manifests: Manifest[]): Mention[] {
  const inQuestions = drafts.flatMap(({ question, file, where, release }) => {
    const folder = release?.videoFolder?.(file);
    return [question, ...question.evidence].map(({ video }) => ({
      name: video,
      file,
      where,
      folder,
    }));
  });
  const inManifests = manifests.flatMap(({ file, series, spans }) =>
    [...series.flatMap(({ episodes }) => episodes), ...spans.map(({ video }) => video)].map(
      (name) => ({ name, file, where: file }),
    ),
  );
  return [...inQuestions, ...inManifests].filter(({ name }) => name);
}

/** A benchmark's defaults and official scorer suit only a pack that holds nothing else. */
function releaseOf(drafts: DraftQuestion[], problems: Problem[]): Release | undefined {
  const published = drafts.find(({ release }) => release);
  const other = published && drafts.find(({ release }) => release !== published.release);
  if (!other) return published?.release;
  const message = `These questions are mixed with those of ${published.file}, so that benchmark's defaults and official scoring do not apply. Open it alone to reproduce its scores.`;
  problems.push(warning(other.file, message));
  return undefined;
}
