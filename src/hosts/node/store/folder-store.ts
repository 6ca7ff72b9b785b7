import { createHash } from 'node:crypto';
import { mkdir, readdir, readFile, rm, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { interruptedOf } from '../../../evaluation/spending';
import type { Interrupted, RunResults } from '../../../evaluation/types';
import { jsonPieces } from '../../../formats/long-json';
import { Room, type Space } from '../../../providers/room';
import type { AttemptLog, Reply, ReplyCache } from '../../../providers/types';
import { tell } from '../caller';
import { codeOf } from '../errors';
import { isAbandoned, isOwnClaim, keepAlive, newClaimName } from './claims';
import { withFolderLock } from './folder-lock';
import { writeWhole } from './write-whole';

export function hashOf(value: unknown): string {
  const hash = createHash('sha256');
  for (const piece of jsonPieces(value, 2)) hash.update(piece);
  return hash.digest('hex');
}

/** One file for each thing kept, so that processes share a store and stores merge by copying. */
export class FolderStore {
  readonly replies: Required<ReplyCache>;

  constructor(private readonly folder: string) {
    this.replies = {
      get: (key) => this.read<Reply>('replies', key),
      put: (key, reply) => this.write('replies', key, reply),
      exclusively: (key, work, signal) =>
        withFolderLock(join(folder, 'locks', hashOf(key)), work, signal),
      room: new Room(diskSpace(folder)),
    };
  }

  /** True too when that cannot be told. */
  hasReplies(): Promise<boolean> {
    return readdir(join(this.folder, 'replies')).then(
      (names) => names.length > 0,
      (error: unknown) => codeOf(error) !== 'ENOENT',
    );
  }

  recall<T>(shelf: 'probes' | 'metrics', key: unknown): Promise<T | undefined> {
    return this.read<T>(shelf, key);
  }

  /** What `compute` gave for the same key before, or else what it gives now. */
  async remember<T>(
    shelf: 'probes' | 'metrics',
    key: unknown,
    compute: () => Promise<T>,
    worthKeeping: (value: T) => boolean = () => true,
  ): Promise<T> {
    const kept = await this.read<T>(shelf, key);
    if (kept !== undefined) return kept;
    const value = await compute();
    // It can be computed again, so a full disk must not cost the result.
    if (worthKeeping(value)) await this.write(shelf, key, value).catch(() => {});
    return value;
  }

  attemptLog(runId: string, by?: 'judge'): AttemptLog {
    const folder = this.marksFolder(runId, by);
    return {
      async open(reservedUsd) {
        const mark = join(folder, newClaimName());
        await mkdir(folder, { recursive: true });
        await writeFile(mark, String(reservedUsd ?? '')).catch(async (error: unknown) => {
          // A full disk still takes the empty file, which would count as a request.
          await rm(mark, { force: true });
          throw error;
        });
        const stopHeartbeat = keepAlive(mark);
        return () => {
          stopHeartbeat();
          return rm(mark, { force: true });
        };
      },
    };
  }

  /** Call it with nothing under way here. What another process still waits for is left out. */
  async interrupted(runId: string): Promise<Interrupted & Pick<RunResults, 'judgeInterrupted'>> {
    const judgeInterrupted = await this.marksIn(this.marksFolder(runId, 'judge'));
    const own = await this.marksIn(this.marksFolder(runId));
    return judgeInterrupted.possiblyBilled ? { ...own, judgeInterrupted } : own;
  }

  private marksFolder(runId: string, by?: 'judge'): string {
    return join(this.folder, 'attempts', by ? `${runId}-${by}` : runId);
  }

  private async marksIn(folder: string): Promise<Interrupted> {
    const reserved: (number | undefined)[] = [];
    for (const mark of await readdir(folder).catch(() => [])) {
      const path = join(folder, mark);
      if (!isOwnClaim(mark) && !(await isAbandoned(path))) continue;
      const usd = parseFloat(await readFile(path, 'utf8').catch(() => ''));
      reserved.push(usd >= 0 ? usd : undefined);
    }
    return interruptedOf(reserved);
  }

  private pathOf(shelf: string, key: unknown): string {
    return join(this.folder, shelf, `${hashOf(key)}.json`);
  }

  private write(shelf: string, key: unknown, value: unknown): Promise<void> {
    return writeWhole(this.pathOf(shelf, key), JSON.stringify({ check: hashOf(value), value }));
  }

  private async read<T>(shelf: string, key: unknown): Promise<T | undefined> {
    const path = this.pathOf(shelf, key);
    try {
      const { check, value } = JSON.parse(await readFile(path, 'utf8'));
      if (check === hashOf(value)) return value;
    } catch (error) {
      if (codeOf(error) === 'ENOENT') return undefined;
      // A file that cannot be read just now may hold a paid reply, so it does not count as absent.
      if ((error as NodeJS.ErrnoException).syscall) throw error;
    }
    tell(`warning: ${path} is damaged, so what it held is worked out or asked again.`);
    await rm(path, { force: true });
    return undefined;
  }
}

/** Long enough for a person to make room, and short enough not to hold a batch job's machine. */
const PATIENCE_MINUTES = 10;

function diskSpace(folder: string): Space {
  return {
    async tryWrite(bytes) {
      const trial = join(folder, `.${newClaimName()}.tmp`);
      await mkdir(folder, { recursive: true });
      await writeFile(trial, bytes).finally(() => rm(trial, { force: true }));
    },
    // Node 20 has no name for a used-up quota, only its number on Linux and on macOS.
    isFull: (error) => /^(ENOSPC|EDQUOT|Unknown system error -(122|69))$/.test(codeOf(error) ?? ''),
    advice: `The disk that holds ${folder} is full, so nothing more is sent. Free some space within ${PATIENCE_MINUTES} minutes and the run goes on. Replies that have arrived are held until then.`,
    patienceMs: PATIENCE_MINUTES * 60_000,
  };
}
