import { titleOf, videosOf } from '../../lessons/lesson';
import { emptyPack } from '../../pack/empty-pack';
import { quizQuestions, type Quiz } from '../../studies/live/quiz';
import { exampleIn, type Example } from '../learn/deck/slide';
import { lessonLibrary } from '../learn/lessons/lesson-library.svelte';
import { lessonExample } from '../learn/lessons/lesson-videos';
import { packLibrary } from '../packs/pack-library.svelte';
import { SAMPLE_ID } from '../packs/sample';

const PACK_QUIZ_TITLE = 'Class quiz';

/** What a class can be run on: each one's path after `#/class/`, and its name. */
export const quizSources = (): (readonly [source: string, name: string])[] => [
  ...(packLibrary.find(SAMPLE_ID) ? [] : [[`pack/${SAMPLE_ID}`, 'The sample'] as const]),
  ...packLibrary.packs
    .filter(({ pack }) => pack.questions.length)
    .map(({ id, pack }) => [`pack/${id}`, pack.title] as const),
  ...lessonLibrary.lessons
    .filter(({ items }) => items.length)
    .map((lesson) => [`lesson/${lesson.id}`, `Lesson: ${titleOf(lesson)}`] as const),
];

/** From the path after `#/class/`, with its videos checked. Without a path, on the sample. */
export async function findQuiz(
  [kind = 'pack', id = SAMPLE_ID]: string[],
  signal: AbortSignal,
): Promise<Quiz> {
  const quiz = await (kind === 'lesson' ? ofLesson(id) : ofPack(id));
  for (const { question, find } of quiz.items) {
    for (const found of videosOf(question).map(find)) {
      await found?.open.probeOf(found.video.id, signal);
    }
  }
  return { ...quiz, source: `${kind}/${id}` };
}

type Found = Pick<Quiz, 'title' | 'home'> & { items: Example[] };

async function ofPack(id: string): Promise<Found> {
  const open = id === SAMPLE_ID ? await packLibrary.sample() : packLibrary.find(id);
  if (!open) throw new Error('This pack is not in this browser. Add it under Packs.');
  await open.checked();
  const items = quizQuestions(open.runSource).map((question) => exampleIn(open, question));
  return { title: PACK_QUIZ_TITLE, home: open.runSource, items };
}

async function ofLesson(id: string): Promise<Found> {
  await lessonLibrary.load();
  const lesson = lessonLibrary.find(id);
  if (!lesson?.items.length) throw new Error('This lesson is empty, or is not in this browser.');
  const packIds = new Set(lesson.items.map(({ pack }) => pack.id));
  if (packIds.has(SAMPLE_ID)) await packLibrary.sample();
  const title = titleOf(lesson);
  const [packId = ''] = packIds;
  const only = packIds.size === 1 ? packLibrary.find(packId) : undefined;
  return {
    title,
    home: only?.runSource ?? { packId, pack: emptyPack(title), probes: new Map() },
    items: lesson.items.map(lessonExample),
  };
}
