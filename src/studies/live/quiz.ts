import { baseName } from '../../base/paths';
import { videoProblem } from '../../evaluation/coverage';
import type { RunSource } from '../../evaluation/plan-run';
import { videosOf } from '../../lessons/lesson';
import type { VideoInfo } from '../../media/types';
import type { PackVideo, Question } from '../../pack/types';
import { ALL_SPLITS } from '../../settings/run';
import { evidenceSpan } from '../paper';
import { defaultStudySettings, planStudy } from '../plan-study';
import { selectMaterial } from '../select-material';
import type { Study } from '../study';

const QUESTIONS = 12;
const QUESTIONS_PER_VIDEO = 4;
/** A class gets the easier questions of a pack that has levels. */
const HIGHEST_PLAIN_LEVEL = 2;
const EXPECTED_PHONES = 30;

/**
 * A quiz from a pack's first videos, with questions that a tap answers if it has enough. Each
 * video's come in the order in which it answers them, and are spread over its length.
 */
export function quizQuestions({ pack, probes }: RunSource): Question[] {
  const playable = new Set(
    pack.videos.flatMap((video) => (videoProblem(video, probes) ? [] : video.id)),
  );
  const usable = pack.questions.filter((each) => videosOf(each).every((id) => playable.has(id)));
  const tapped = usable.filter(({ options }) => options.length);
  // With evidence in other episodes, a class would watch several before its first question.
  const plain = tapped.filter(
    (each) => videosOf(each).length === 1 && (each.level ?? 1) <= HIGHEST_PLAIN_LEVEL,
  );
  const { scenes } = selectMaterial(
    { ...pack, questions: [plain, tapped].find(({ length }) => length >= QUESTIONS) ?? usable },
    { split: ALL_SPLITS, dimensions: null, questionsPerVideo: null, videos: null, edition: 2 },
    0,
  );
  const endOf = (each: Question): number => evidenceSpan(each)?.endSeconds ?? Number.MAX_VALUE;
  const stories = scenes.map(({ questions }) => questions.toSorted((a, b) => endOf(a) - endOf(b)));
  let chosen: Question[] = [];
  // Where there are few videos, each gives more.
  for (let each = QUESTIONS_PER_VIDEO; each <= QUESTIONS && chosen.length < QUESTIONS; each++) {
    chosen = stories.flatMap((told) => {
      const stride = Math.max(1, (told.length - 1) / (each - 1));
      return told.slice(0, each).map((_, at) => told[Math.round(at * stride)]!);
    });
  }
  if (!chosen.length) throw new Error('This pack has no question with a video that plays.');
  // A cloze's text can quote what other questions ask.
  const isCloze = ({ type }: Question): number => Number(type === 'cloze');
  return chosen.slice(0, QUESTIONS).sort((a, b) => isCloze(a) - isCloze(b));
}

export interface Quiz {
  title: string;
  /** What `Study.quiz` holds. */
  source: string;
  /** The pack that the study is filed under. */
  home: RunSource;
  items: {
    question: Question;
    /** The teacher's words, shown with the answer. */
    note?: string;
    /** Where a video that the question names is now. It may be in any pack, under any name. */
    find(video: string): { video: PackVideo; info?: VideoInfo } | undefined;
  }[];
}

/** The study keeps its questions in the quiz's order. */
export function quizStudy(quiz: Quiz, id: string, nowMs: number): Study {
  const { title, home } = quiz;
  const { questions, videos } = gathered(quiz);
  const episodes = viewingOrder(questions);
  const pack = {
    ...home.pack,
    questions,
    videos: videos.map(({ video }) => video),
    series: [{ id, title, episodes, characters: [] }],
  };
  const probes = new Map(
    videos.map(({ video, info }) => [video.id, { kind: 'ok' as const, info }]),
  );
  const { design, selection } = defaultStudySettings(pack, id);
  const count = questions.length + videos.length;
  const study = planStudy(
    { packId: home.packId, pack, probes },
    {
      design: { ...design, title, amount: { unit: 'videos', count }, commonVideos: count },
      selection: { ...selection, split: ALL_SPLITS },
      plannedParticipants: EXPECTED_PHONES,
      mostVideos: null,
    },
    nowMs,
  );
  const questionCount = Math.max(home.pack.questions.length, questions.length);
  const order = questions.map((each) => each.id);
  return {
    ...study,
    quiz: quiz.source,
    pack: { ...study.pack, questionCount },
    questions: study.questions.toSorted((a, b) => order.indexOf(a.id) - order.indexOf(b.id)),
    series: [],
  };
}

/** As one pack's. A question keeps its id where it can, since models' answers are found by it. */
function gathered({ items }: Quiz): {
  questions: Question[];
  videos: { video: PackVideo; info: VideoInfo }[];
} {
  const [videoId, questionId] = [distinctNames(), distinctNames()];
  const videos = new Map<PackVideo, { video: PackVideo; info: VideoInfo }>();
  const questions = items.map(({ question, note, find }): Question => {
    function idOf(named: string): string {
      const { video, info } = find(named) ?? {};
      if (!video || !info) {
        throw new Error(
          `The video “${baseName(named)}” is not in this browser, or will not play. Add it under Packs.`,
        );
      }
      if (!videos.has(video)) videos.set(video, { video: { ...video, id: videoId(named) }, info });
      return videos.get(video)!.video.id;
    }
    const explanation = [note?.trim(), question.tags.explanation].filter(Boolean).join('\n');
    return {
      ...question,
      id: questionId(question.id),
      video: idOf(question.video),
      evidence: question.evidence.map((span) => ({ ...span, video: idOf(span.video) })),
      tags: { ...question.tags, ...(explanation && { explanation }) },
      // A teacher may well set twins side by side.
      twin: undefined,
    };
  });
  return { questions, videos: [...videos.values()] };
}

function distinctNames(): (wanted: string) => string {
  const taken = new Set<string>();
  return (wanted) => {
    let name = wanted;
    for (let count = 2; taken.has(name); count++) name = `${wanted} (${count})`;
    taken.add(name);
    return name;
  };
}

function viewingOrder(questions: Question[]): string[] {
  const [met, order] = [new Set<string>(), [] as string[]];
  function show(video: string): void {
    if (met.has(video)) return;
    met.add(video);
    for (const each of questions) if (each.video === video) videosOf(each).forEach(show);
    order.push(video);
  }
  for (const { video } of questions) show(video);
  return order;
}
