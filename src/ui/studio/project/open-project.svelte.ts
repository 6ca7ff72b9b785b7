import { applyChanges, patch, put, remove, type Change } from '../../../authoring/changes';
import { remembered, travelled, type History } from '../../../authoring/history';
import {
  aboutOf,
  EMPTY_PROJECT,
  stamp,
  type About,
  type Entry,
  type Project,
  type Table,
} from '../../../authoring/project';
import type { Problem } from '../../../pack/types';
import { editable } from '../fields/editable';
import { Generator } from '../generate/generator.svelte';
import { Viewer } from '../player/viewer.svelte';
import { Exporter } from '../publish/exporter.svelte';
import { draftStore, ownerOf } from './draft-store';
import { ProjectFootage } from './project-footage.svelte';
import { Saver } from './saver.svelte';

/** After a pause this long, further typing in a field is a new step to undo. */
const TYPING_PAUSE_MS = 2000;
const CHANGES_PER_MESSAGE = 4000;

/** A project being edited. Each change is shown, stored and sent to other tabs as it is made. */
export class OpenProject {
  project = $state.raw<Project>(EMPTY_PROJECT);
  history = $state.raw<History>({ past: [], future: [] });
  /** What was wrong with the files that were last given. */
  problems = $state.raw<Problem[]>([]);
  /** True once another tab has removed the project. */
  isRemoved = $state(false);
  readonly about: About = $derived(aboutOf(this.project));
  readonly saver: Saver;
  readonly footage: ProjectFootage;
  readonly viewer = new Viewer(this);
  readonly generator = new Generator(this);
  /** Publishing goes on when its screen is left, and must not be started twice. */
  readonly exporter = new Exporter(this);
  readonly #channel: BroadcastChannel;
  /** Ends when the project is removed. It may come back from a file, as another object. */
  readonly #life = new AbortController();
  #told = Promise.resolve();
  #typing = { burst: 0, atMs: 0 };

  constructor(readonly id: string) {
    this.saver = new Saver(id, this.#life.signal);
    this.footage = new ProjectFootage(ownerOf(id));
    this.#channel = new BroadcastChannel(`throughline:studio:${id}`);
  }

  /** False if this browser has no such project. */
  async load(): Promise<boolean> {
    const early: Change[][] = [];
    this.#channel.onmessage = ({ data }) => void (data === 'removed' || early.push(data));
    const stored = await draftStore.load(this.id);
    if (!stored) {
      this.#channel.close();
      return false;
    }
    this.project = applyChanges(stored, early.flat()).project;
    this.#channel.onmessage = ({ data }) => (data === 'removed' ? this.#close() : this.#show(data));
    const rescue = (): void => void this.record(this.saver.takeLeftovers());
    addEventListener('storage', rescue, { signal: this.#life.signal });
    addEventListener('pageshow', rescue, { signal: this.#life.signal });
    rescue();
    await this.footage.follow(this.project);
    return true;
  }

  /** Tells the other tabs, which would otherwise go on writing. */
  announceRemoval(): void {
    this.#channel.postMessage('removed');
    this.#close();
  }

  /** One step to undo. `label` completes "Undo …". */
  commit(label: string, changes: Change[], group?: string): void {
    this.commitPlain(label, $state.snapshot(changes) as Change[], group);
  }

  /** As `commit`, for a whole pack's changes, which are plain data and slow to copy. */
  commitPlain(label: string, changes: Change[], group?: string): void {
    if (!changes.length) return;
    this.history = remembered(this.history, { label, changes: this.#recordPlain(changes), group });
  }

  /** Commits a keystroke, which joins those just before it in the same field. */
  type(changes: Change[]): void {
    const { burst, atMs } = this.#typing;
    this.#typing = { burst: burst + Number(Date.now() - atMs > TYPING_PAUSE_MS), atMs: Date.now() };
    const [first] = changes;
    const fields = first?.kind === 'patch' ? Object.keys(first.fields) : [];
    this.commit('the edit', changes, JSON.stringify([this.#typing.burst, first?.id, fields]));
  }

  edit<Name extends Table>(table: Name, id: string, fields: Partial<Entry<Name>>): void {
    this.type([patch(table, id, fields)]);
  }

  /** The entry, such that what is typed into its fields edits the project. */
  editable<Name extends Table>(table: Name, entry: Entry<Name>): Entry<Name> {
    return editable(entry, (fields) => this.edit(table, entry.id, fields));
  }

  /** Gives the new entry's id. */
  add<Name extends Table>(
    table: Name,
    noun: string,
    fields: Omit<Entry<Name>, 'id' | 'order'>,
  ): string {
    const entry = { ...fields, ...stamp() } as Entry<Name>;
    this.commit(`adding the ${noun}`, [put(table, entry)]);
    return entry.id;
  }

  remove(table: Table, noun: string, id: string): void {
    this.commit(`removing the ${noun}`, [remove(table, id)]);
  }

  /** `past` undoes, and `future` redoes. */
  travel(from: keyof History): void {
    const [first, ...rest] = this.history[from].at(-1)?.changes ?? [];
    this.history = travelled(this.history, from, (changes) => this.record(changes));
    if (first?.table === 'items' && rest.every(({ id }) => id === first.id))
      this.viewer.item = first.id;
  }

  /** Makes changes that are no step of the history. Gives those that lead back. */
  record(changes: Change[]): Change[] {
    // Values may come from reactive state, whose proxies cannot be stored.
    return this.#recordPlain($state.snapshot(changes) as Change[]);
  }

  #recordPlain(plain: Change[]): Change[] {
    if (!plain.length || this.isRemoved) return [];
    void this.saver.save(plain);
    this.#told = this.#told.then(() => this.#tell(plain));
    return this.#show(plain);
  }

  /** A message is copied in one task, so a whole pack's changes go to other tabs in several. */
  async #tell(changes: Change[]): Promise<void> {
    for (let at = 0; at < changes.length; at += CHANGES_PER_MESSAGE) {
      if (at) await new Promise((resolve) => setTimeout(resolve));
      if (!this.isRemoved) this.#channel.postMessage(changes.slice(at, at + CHANGES_PER_MESSAGE));
    }
  }

  #show(changes: Change[]): Change[] {
    const { project, inverse } = applyChanges(this.project, changes);
    if (project.videos !== this.project.videos) void this.footage.follow(project);
    this.project = project;
    return inverse;
  }

  #close(): void {
    this.isRemoved = true;
    this.#life.abort();
    this.generator.task.cancel();
    this.footage.open?.close();
    this.#channel.close();
  }
}
