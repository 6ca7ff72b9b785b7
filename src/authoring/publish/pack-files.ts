import { answerText, optionLetter } from '../../pack/question';
import { letterInOrder, tidyOptions } from '../../pack/questions/options';
import { webVtt } from '../../pack/subtitles/write-subtitles';
import type { Evidence, PackDefaults, Question } from '../../pack/types';
import { stemOf } from '../../pack/videos/video-names';
import { csvText } from '../../reports/sheets/csv';
import type { Video } from '../project';
import { releaseRow } from './dvbench-edition';
import type { Edition } from './edition';

export interface NamedBlob {
  path: string;
  blob: Blob;
}

export const videoPath = ({ name }: Video): string => `videos/${name}`;

export const textFile = (path: string, text: string): NamedBlob => ({
  path,
  blob: new Blob([text]),
});

const jsonLines = (path: string, rows: object[]): NamedBlob =>
  textFile(path, rows.map((row) => `${JSON.stringify(row)}\n`).join(''));

/** Every file of an edition but its videos and its data card. */
export function packFiles(edition: Edition): NamedBlob[] {
  const { title, language, licence, asking, videos, questions } = edition;
  const names = new Map(videos.map(({ id, name }) => [id, name]));
  // A video that is absent is known only by its name, which must then be the same everywhere.
  const nameOf = (id: string): string =>
    edition.format === 'dvbench' ? stemOf(names.get(id)!) : names.get(id)!;
  const written = ({ video, startSeconds, endSeconds }: Evidence): object => ({
    video: nameOf(video),
    start_s: startSeconds,
    end_s: endSeconds,
  });

  const portraits: NamedBlob[] = [];
  const series = edition.series.map(({ id, title, genre, theme, episodes, characters }) => ({
    ...{ id, title, genre: genre || undefined, theme: theme || undefined },
    episodes: episodes.map(nameOf),
    characters: characters.map(({ name, description, portrait }) => {
      if (portrait) portraits.push(portraitFile(portraits.length + 1, portrait));
      return {
        name,
        description: description || undefined,
        portrait: portrait ? portraits.at(-1)!.path : undefined,
      };
    }),
  }));
  const spans = edition.spans.map(({ kind, label, ...span }) => ({
    ...written(span),
    kind,
    label,
  }));
  const manifest = {
    ...{ format: asking ? 2 : 1, title, language, licence: licence || undefined },
    ...{ generated: asking?.generated, columns: asking?.columns },
    defaults: asking?.defaults && writtenDefaults(asking.defaults),
    ...{ series, spans },
  };
  const links = videos.map(({ name, title, url }) => ({
    video_id: stemOf(name),
    video_name: title,
    url,
  }));

  const tables: NamedBlob[] = [];
  if (edition.format === 'dvbench') {
    const rows = questions.map((each) => releaseRow(each, names.get(each.video)!));
    const linkTable = csvText([['video_id', 'video_name', 'url'], ...links.map(Object.values)]);
    tables.push(jsonLines('DVBench_QA.jsonl', rows), textFile('video_url.csv', linkTable));
  } else {
    const rows = questions.map((each) =>
      nativeRow(each, nameOf(each.video), each.evidence.map(written)),
    );
    tables.push(jsonLines('questions.jsonl', rows));
    if (videos.some(({ title, url }) => title || url))
      tables.push(jsonLines('video_links.jsonl', links));
  }
  const subtitles = videos
    .filter(({ cues }) => cues.length)
    .map(({ name, cues, transcribedBy }) =>
      textFile(`videos/${stemOf(name)}.vtt`, webVtt(cues, transcribedBy)),
    );
  const described = textFile('pack.json', `${JSON.stringify(manifest, null, 2)}\n`);
  return [described, ...tables, ...subtitles, ...portraits];
}

const writtenDefaults = (defaults: PackDefaults): object => ({
  frames: defaults.frameCount,
  max_side: defaults.maxSidePixels,
  inputs: defaults.inputs,
  previous_episodes: defaults.previousEpisodes,
});

function nativeRow(question: Question, video: string, evidence: object[]): object {
  const { id, type, text, options, dimension, task, split, gap, clip, tags } = question;
  // The reader takes "A. Lincoln" and "B. Franklin" for lettered options, unless letters precede.
  const looksLettered = tidyOptions(letterInOrder(options)).some(
    (read, at) => read.text !== options[at],
  );
  const listed = looksLettered
    ? options.map((option, at) => `${optionLetter(at)}. ${option}`)
    : options;
  return {
    ...{ id, video, type, question: text },
    options: options.length ? listed : undefined,
    // As one text, `A;C` could also be an option.
    answer: type === 'multi' ? answerText(question).split(';') : answerText(question),
    ...{ dimension, task, split, gap_start_s: gap?.startSeconds, gap_end_s: gap?.endSeconds },
    ...{ clip_start_s: clip?.startSeconds, clip_end_s: clip?.endSeconds },
    evidence,
    tags,
  };
}

function portraitFile(number: number, dataUrl: string): NamedBlob {
  const [, type, base64] = /^data:image\/(\w+);base64,(.*)$/.exec(dataUrl)!;
  const bytes = Uint8Array.from(atob(base64!), (character) => character.charCodeAt(0));
  return { path: `portraits/${number}.${type === 'jpeg' ? 'jpg' : type}`, blob: new Blob([bytes]) };
}
