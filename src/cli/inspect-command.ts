import { groupBy } from '../base/group-by';
import { countOf, fileSize } from '../base/wording';
import { coverageOf, type Probes } from '../evaluation/coverage';
import { problemLine } from '../hosts/node/caller';
import { withBrowser } from '../hosts/node/headless/browser';
import { loadPack } from '../hosts/node/load-pack';
import { PackVideos } from '../hosts/node/pack-videos';
import type { VideoInfo } from '../media/types';
import { warning } from '../pack/problems';
import { answerText } from '../pack/question';
import type { Pack, Problem, Question, TimeSpan } from '../pack/types';
import { columns, EXIT, print, printJson, type ExitCode } from './terminal';

export async function inspectCommand(paths: string[], flags: { json?: true }): Promise<ExitCode> {
  const loaded = await loadPack(paths, { withoutVideos: true });
  const { pack } = loaded;
  const ids = pack.videos.map(({ id }) => id);
  const { onWeb, probes } = await withBrowser(undefined, async (browser) => {
    const packVideos = new PackVideos(loaded, browser);
    const onWeb = await packVideos.toFetch(ids);
    return { onWeb, probes: await packVideos.probe(ids.filter((id) => !onWeb.videos.has(id))) };
  });

  const problems = [...pack.problems];
  const videos: [string, VideoInfo][] = [];
  for (const { id } of pack.videos) {
    const probe = probes.get(id);
    if (probe?.info) videos.push([id, probe.info]);
    // Like a missing video, it fails its own questions and stops no run.
    if (probe?.kind === 'undecodable') problems.push(warning(id, probe.reason));
  }

  const findings = { pack, probes, videos, onWeb, problems };
  if (flags.json) printJson(asJson(findings));
  else print(asText(findings));
  return problems.some(({ severity }) => severity === 'error') ? EXIT.badInput : EXIT.complete;
}

interface Findings {
  pack: Pack;
  probes: Probes;
  /** Those whose container could be read. */
  videos: [string, VideoInfo][];
  onWeb: { videos: Set<string>; bytes: number };
  problems: Problem[];
}

const spanFields = ({ startSeconds, endSeconds }: TimeSpan): object => ({
  start_s: startSeconds,
  end_s: endSeconds,
});

/** The columns of a native table, so that this output can be read as one. */
function questionRow(question: Question): object {
  const { id, video, type, options, dimension, task, split, gap, clip, evidence, tags } = question;
  const row = {
    id,
    video,
    question: question.text,
    type,
    options,
    answer: question.withheld ? null : answerText(question),
    dimension,
    task,
    split,
    gap_start_s: gap?.startSeconds,
    gap_end_s: gap?.endSeconds,
    clip_start_s: clip?.startSeconds,
    clip_end_s: clip?.endSeconds,
    evidence: evidence.map((span) => ({ video: span.video, ...spanFields(span) })),
    ...(question.twin && { twin: question.twin }),
    ...(question.level && { level: question.level }),
    ...(question.needs && { needs: question.needs }),
  };
  const further = Object.entries(tags).filter(([name]) => !Object.hasOwn(row, name));
  return { ...row, ...Object.fromEntries(further) };
}

function asJson({ pack, probes, videos, onWeb, problems }: Findings): object {
  return {
    title: pack.title,
    benchmark: pack.benchmark,
    language: pack.language,
    edition: pack.edition,
    generated: pack.generated,
    defaults: pack.defaults && {
      frames: pack.defaults.frameCount,
      max_side: pack.defaults.maxSidePixels,
      inputs: pack.defaults.inputs,
      previous_episodes: pack.defaults.previousEpisodes,
    },
    flawed_rows: pack.flawedCount,
    questions: pack.questions.map(questionRow),
    videos: videos.map(([file, info]) => ({
      file,
      duration_s: info.durationSeconds,
      width: info.width,
      height: info.height,
      has_audio: info.hasAudio,
      codec: info.codec,
      decodes: probes.get(file)?.kind === 'ok',
    })),
    ...(pack.origins && {
      origins: pack.origins,
      unfetched_videos: [...onWeb.videos].sort(),
      unfetched_bytes: onWeb.bytes,
    }),
    missing_videos: pack.videos
      .filter(({ file }) => file.kind === 'missing')
      .map(({ id, title, url }) => ({ video: id, title, url })),
    subtitles: pack.subtitleFiles.map(({ file, cues }) => ({
      file,
      cues: cues.map((cue) => ({ ...spanFields(cue), text: cue.text })),
    })),
    problems,
  };
}

function asText({ pack, probes, videos, onWeb, problems }: Findings): string {
  const { questions, subtitleFiles } = pack;
  const tally = (
    label: string,
    field: 'type' | 'dimension' | 'split' | 'level' | 'needs',
  ): string[][] => {
    const groups = [...groupBy(questions, (question) => question[field])].filter(([name]) => name);
    const counts = groups.map(
      ([name, members]) => `${name}${field === 'level' ? ':' : ''} ${members.length}`,
    );
    return counts.length ? [[label, counts.join(', ')]] : [];
  };
  const { ready } = coverageOf(questions, pack.videos, probes);
  const clipped = countOf(questions.filter(({ clip }) => clip).length, 'question');
  const pairs = questions.filter(({ twin }) => twin).length / 2;
  const overview = [
    ['Pack', pack.title],
    ...(pack.edition ? [['Edition', pack.edition]] : []),
    ...(pack.origins ?? []).map(({ address, revision }) => [
      'From',
      revision ? `${address}, revision ${revision}` : address,
    ]),
    ['Questions', `${questions.length}, of which ${ready} with a video that decodes`],
    ...(pack.readingNotes ?? []).map((note) => ['Note', note]),
    ...(pack.flawedCount ? [['Left out', countOf(pack.flawedCount, 'flawed row')]] : []),
    ...(onWeb.videos.size
      ? [['Not fetched', `${countOf(onWeb.videos.size, 'video')}, ${fileSize(onWeb.bytes)}`]]
      : []),
    ...tally('Types', 'type'),
    ...tally('Dimensions', 'dimension'),
    ...tally('Splits', 'split'),
    ...tally('Levels', 'level'),
    ...tally('Needs', 'needs'),
    ...(pairs ? [['Twins', countOf(pairs, 'pair')]] : []),
    ...(pack.clipColumns
      ? [['Clips', `${clipped}, bounded by ${pack.clipColumns.join(', ')}`]]
      : []),
  ];
  const videoRows = videos.map(([file, { durationSeconds, width, height, codec, hasAudio }]) => [
    file,
    `${durationSeconds.toFixed(1)} s`,
    `${width}x${height}`,
    codec,
    hasAudio ? 'sound' : 'no sound',
  ]);
  return [
    columns(overview),
    columns(videoRows),
    columns(subtitleFiles.map(({ file, cues }) => [file, countOf(cues.length, 'cue')])),
    problems.map(problemLine).join('\n') || 'No problems.',
  ]
    .filter(Boolean)
    .join('\n\n');
}
