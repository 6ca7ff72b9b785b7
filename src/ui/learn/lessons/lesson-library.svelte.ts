import { keyOf, type Edit, type Lesson, type SavedLesson } from '../../../lessons/lesson';
import { groupBy } from '../../../pack/group-by';
import { messageOf } from '../../../pack/message-of';
import { LessonStore } from '../../../store/lesson-store';
import { database } from '../../stores';

const store = new LessonStore(database);

class LessonLibrary {
  /** The last one changed comes first. */
  lessons = $state.raw<SavedLesson[]>([]);
  /** Why the last change is on screen but not in storage. */
  error = $state<string>();

  /** Picks up what another tab has done. It never replaces a change that could not be stored. */
  async load(): Promise<void> {
    const before = this.lessons;
    const stored = await store.list();
    if (!this.error && this.lessons === before) this.lessons = stored;
  }

  find(id: string | undefined): SavedLesson | undefined {
    return this.lessons.find((lesson) => lesson.id === id);
  }

  /** Opening the same link or file twice gives one lesson, and never overwrites an edited one. */
  async add({ title, items: written }: Lesson): Promise<SavedLesson> {
    // An edit names its item, so a file that was edited by hand must not repeat one.
    const items = [...groupBy(written, keyOf).values()].map(([item]) => item!);
    const text = JSON.stringify([title, items]);
    const same = this.lessons.find((each) => JSON.stringify([each.title, each.items]) === text);
    const lesson = same ?? { id: crypto.randomUUID().slice(0, 8), changedAtMs: 0, title, items };
    await this.edit(lesson, () => ({}));
    return lesson;
  }

  async edit(lesson: SavedLesson, edit: Edit): Promise<void> {
    const change = (old: SavedLesson): SavedLesson => ({
      ...old,
      ...edit(old),
      changedAtMs: Date.now(),
    });
    const known = this.find(lesson.id) ?? lesson;
    const changed = change(known);
    this.lessons = [changed, ...this.lessons.filter(({ id }) => id !== lesson.id)];
    try {
      await store.change(known, this.error ? () => changed : change);
      this.error = undefined;
    } catch (error) {
      this.error = `The lesson could not be stored (${messageOf(error)}). Save it as a file, and free some space.`;
    }
  }

  async remove({ id }: SavedLesson): Promise<void> {
    await store.remove(id);
    this.lessons = this.lessons.filter((lesson) => lesson.id !== id);
  }
}

export const lessonLibrary = new LessonLibrary();
await lessonLibrary.load();
