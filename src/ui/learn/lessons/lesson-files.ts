import type { ZipControl } from '../../../authoring/publish/write-zip';
import type { Lesson, SavedLesson } from '../../../lessons/lesson';
import { lessonFileName, readLessonFiles, writeLessonFile } from '../../../lessons/lesson-file';
import type { GivenFile } from '../../components/given-files';
import { packLibrary } from '../../packs/pack-library.svelte';
import type { FoundVideo } from '../../runs/run-videos';
import { saveBlob } from '../../save-file';
import { lessonLibrary } from './lesson-library.svelte';
import { missingVideos } from './lesson-videos';

export async function saveLessonFile(
  lesson: Lesson,
  videos: FoundVideo[],
  control: ZipControl,
): Promise<void> {
  const carried = videos.map(async ({ open, video }) => ({
    pack: open.pack,
    video,
    blob: await open.videoFile(video),
  }));
  const file = await writeLessonFile(lesson, await Promise.all(carried), control);
  saveBlob(lessonFileName(lesson), file);
}

/** Stores the lesson, and its videos as a pack unless this browser has them already. */
export async function openLessonFiles(files: GivenFile[]): Promise<SavedLesson> {
  const { lesson, carriesVideos } = await readLessonFiles(files);
  if (carriesVideos && missingVideos(lesson).length) await packLibrary.add(files);
  return lessonLibrary.add(lesson);
}
