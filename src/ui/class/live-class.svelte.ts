import { untrack } from 'svelte';
import { messageOf } from '../../base/message-of';
import { Host, type Desk } from '../../studies/live/host';
import { PHONE_PAGE, writeJoinLink } from '../../studies/live/link';
import {
  newRoom,
  nextRoom,
  Programme,
  QUIZ_NOTE,
  type Room,
  type Way,
} from '../../studies/live/room';
import { classKeyOf } from '../../studies/live/seal';
import { SHARING_FILE, type Sharing } from '../../studies/live/sharing';
import type { Return } from '../../studies/return-code';
import { publicPage } from '../components/public-page.svelte';
import { router } from '../router.svelte';
import type { OpenStudy } from '../studies/open-study.svelte';
import { changeReturns } from '../studies/settle-study';
import { watchCutOff } from './cut-off.svelte';
import { keepRoom, keptRoom } from './kept-rooms';

/** The command may be started again with `--share`, and the computer may change its network. */
const LOOK_AGAIN_MS = 3000;

/** The class on this projector. Make it while a component starts; it ends with that component. */
export class LiveClass implements Desk {
  readonly programme: Programme;
  room: Room;
  /** Undefined until it is known whether this computer shares a class. */
  sharing = $state.raw<Sharing | null | undefined>(publicPage.isElsewhere ? undefined : null);
  isUp = $state(false);
  readonly isCutOff = watchCutOff(() => !this.isUp && !!this.relay);
  error = $state<string>();
  /** The relay's address. Without one, no answer arrives by itself. */
  readonly relay: string | undefined;
  /** The phones' page, if this computer serves it. */
  readonly sharedPage: string | undefined;
  readonly link: string | undefined;
  /** Of this class alone. An earlier one may have taken the same study. */
  readonly returns: Return[];
  #host?: Host;

  constructor(
    private readonly open: OpenStudy,
    seat: number,
  ) {
    this.programme = new Programme(open.study, seat);
    this.room = $state.raw(keptRoom(open.id, seat) ?? newRoom(!!open.study.quiz));
    const secret = $derived(this.room.secret);
    const classKey = $derived(classKeyOf(secret));
    const way = $derived(this.room.way);
    this.relay = $derived(
      way ? (way.kind === 'relay' ? way.relay : undefined) : this.sharing?.relay,
    );
    this.sharedPage = $derived(
      this.sharing?.pages.find((page) => page === this.room.sharedPage) ?? this.sharing?.pages[0],
    );
    this.link = $derived(
      way?.kind === 'relay'
        ? writeJoinLink(new URL(PHONE_PAGE, way.page).href, classKey, way.relay)
        : this.relay && this.sharedPage && writeJoinLink(this.sharedPage, classKey),
    );
    this.returns = $derived.by(() => {
      const names = new Set(this.room.names);
      return open.returns.filter(({ participant }) => names.has(participant));
    });

    $effect(() => {
      const [relay] = [this.relay, secret];
      if (relay) return untrack(() => this.#connect(relay));
    });
    $effect(() => {
      if (way || !publicPage.isElsewhere) return;
      void this.#lookForSharing();
      const timer = setInterval(() => this.#lookForSharing(), LOOK_AGAIN_MS);
      return () => clearInterval(timer);
    });
  }

  go(room: Room | undefined): void {
    if (!room) return;
    this.#try(() => (this.#host ? this.#host.show(room) : this.keep(room)));
    const { notes } = this.open.study;
    if (room.revealed.length && this.returns.length && !notes.includes(QUIZ_NOTE)) {
      this.open.update({ notes: [...notes, QUIZ_NOTE] }).catch((error) => this.#fail(error));
    }
  }

  /** Phones must scan again, so it leads to the lobby. */
  choose(way: Way | undefined): void {
    this.go({ ...this.room, way, at: 0 });
  }

  useCodes(): void {
    const answered = this.returns.flatMap(({ answers }) => answers.map(({ question }) => question));
    this.choose({ kind: 'codes', without: [...new Set([...this.room.revealed, ...answered])] });
  }

  /** A baseline pools its classes. A quiz gives each its own results. */
  startAgain(): void {
    const { quiz } = this.open.study;
    if (quiz) this.openQuiz(quiz);
    else this.#try(() => this.keep(nextRoom(this.room)));
  }

  /** `source` is as `Study.quiz` holds it. */
  openQuiz(source: string): void {
    router.replace(['class', ...source.split('/')], { from: this.open.id });
  }

  keep(room: Room): void {
    keepRoom(this.open.id, this.programme.seat, room);
    this.room = room;
  }

  async changeReturns(change: (held: Return[]) => Return[]): Promise<Return[]> {
    try {
      this.open.returns = await changeReturns(this.open.id, change);
      this.error = undefined;
      return this.open.returns;
    } catch (error) {
      this.#fail(error);
      throw error;
    }
  }

  onconnection(isUp: boolean): void {
    this.isUp = isUp;
  }

  #connect(relay: string): () => void {
    this.#try(() => (this.#host = new Host(this.programme, this, relay)));
    const host = this.#host;
    return () => {
      this.#host = undefined;
      this.isUp = false;
      // That brings the study's reports up to date. If it fails, opening them does it.
      host
        ?.close()
        .then(() => this.open.add([]))
        .catch(() => undefined);
    };
  }

  async #lookForSharing(): Promise<void> {
    // While the command is stopped, the class keeps its code and waits for it.
    const found: Sharing | null | undefined = await fetch(SHARING_FILE)
      .then((response) => response.json())
      .catch(() => undefined);
    this.sharing = found === undefined ? (this.sharing ?? null) : found;
  }

  #try(work: () => unknown): void {
    try {
      work();
    } catch (error) {
      this.#fail(error);
    }
  }

  #fail(error: unknown): void {
    this.error = `The class could not be saved, so phones keep their answers and wait. ${messageOf(error)}`;
  }
}
