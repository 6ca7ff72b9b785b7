import { firstOfEach } from '../../../base/group-by';
import { messageOf } from '../../../base/message-of';
import { LessonStore } from '../../../hosts/browser/store/lesson-store';
import { followingPacks, type RevisedPack } from '../../../lessons/follow-pack';
import { keyOf, type Edit, type Lesson, type SavedLesson } from '../../../lessons/lesson';
import { packLibrary, packsLoaded } from '../../packs/pack-library.svelte';
import { database } from '../../stores';

const store = new LessonStore(database);

function packOf(id: string): RevisedPack | undefined {
  const open = packLibrary.find(id);
  return open && { ...open.runSource, revisedAtMs: open.record.revisedAtMs };
}

function corrected<Kind extends Lesson>(lesson: Kind): Kind {
  const items = followingPacks(lesson.items, packOf);
  return items === lesson.items ? lesson : { ...lesson, items };
}

class LessonLibrary {
  #stored = $state.raw<SavedLesson[]>([]);
  /** With their questions as the packs have them now. The last one changed comes first. */
  readonly lessons: SavedLesson[] = $derived(this.#stored.map(corrected));
  /** Why the last change is on screen but not in storage. */
  error = $state<string>();

  /** Picks up what another tab has done. It never replaces a change that could not be stored. */
  async load(): Promise<void> {
    const before = this.#stored;
    const stored = await store.list();
    if (!this.error && this.#stored === before) this.#stored = stored;
  }

  /** So that a lesson stays right without its pack. */
  async storeCorrections(): Promise<void> {
    await this.load();
    for (const lesson of this.#stored) {
      if (corrected(lesson) !== lesson) await this.edit(lesson, () => ({}));
    }
  }

  find(id: string | undefined): SavedLesson | undefined {
    return this.lessons.find((lesson) => lesson.id === id);
  }

  /** Opening the same link or file twice gives one lesson, and never overwrites an edited one. */
  async add({ title, items: written }: Lesson): Promise<SavedLesson> {
    // An edit names its item, so a file that was edited by hand must not repeat one.
    const items = followingPacks(firstOfEach(written, keyOf), packOf);
    const text = JSON.stringify([title, items]);
    const same = this.lessons.find((each) => JSON.stringify([each.title, each.items]) === text);
    const lesson = same ?? { id: crypto.randomUUID().slice(0, 8), changedAtMs: 0, title, items };
    await this.edit(lesson, () => ({}));
    return lesson;
  }

  async edit(lesson: SavedLesson, edit: Edit): Promise<void> {
    const change = (old: SavedLesson): SavedLesson => ({
      ...corrected(old),
      ...edit(corrected(old)),
      changedAtMs: Date.now(),
    });
    const known = this.find(lesson.id) ?? lesson;
    const changed = change(known);
    this.#stored = [changed, ...this.#stored.filter(({ id }) => id !== lesson.id)];
    try {
      await store.change(known, this.error ? () => changed : change);
      this.error = undefined;
    } catch (error) {
      this.error = `The lesson could not be stored (${messageOf(error)}). Save it as a file, and free some space.`;
    }
  }

  async remove({ id }: SavedLesson): Promise<void> {
    await store.remove(id);
    this.#stored = this.#stored.filter((lesson) => lesson.id !== id);
  }
}

export const lessonLibrary = new LessonLibrary();
await packsLoaded();
await lessonLibrary.load();
