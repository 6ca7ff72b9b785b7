import { rm } from 'node:fs/promises';
import { join } from 'node:path';
import type { Run } from '../../../evaluation/types';
import { createAsk } from '../../../providers/ask';
import { systemClock } from '../../../providers/clock';
import type { Budget } from '../../../providers/ledger';
import type { Ask, AskControl, AskEvent } from '../../../providers/types';
import { tell } from '../caller';
import { cannotBe } from '../errors';
import { filesIn } from '../find-files';
import { withBrowser, type HeadlessBrowser } from '../headless/browser';
import type { DiskPack } from '../load-pack';
import { headlessChat } from '../models/headless-chat';
import { modelSupplier, type SupplyModel } from '../models/model-supply';
import { nodeFetch } from '../node-fetch';
import { PackVideos } from '../pack-videos';
import { newClaimName } from '../store/claims';
import { FolderStore } from '../store/folder-store';
import { writeWhole } from '../store/write-whole';
import type { Account } from './choose-model';
import type { ReportFlags } from './flags';

/** For the requests under way at a stop. It is within the 10 seconds that `docker stop` allows. */
export const GRACE_MS = 5000;
const REPEAT_AFTER_MS = 30_000;

/** What a command or a program has asked for. */
export interface Assignment extends DiskPack {
  flags: ReportFlags;
  /** `flags.maxCost` is a file's, so it does not show that the person expects the cost. */
  capIsFromFile?: boolean;
  judge?: Account;
}

/** What `run` and `score` work with once their input has been checked. */
export interface Workspace extends Assignment, Required<AskControl> {
  store: FolderStore;
  browser: HeadlessBrowser;
  videos: PackVideos;
  supplyModel: SupplyModel;
  askerFor(account: Account, run: Run, budget?: Budget, by?: 'judge'): Ask;
}

export const storeFolder = ({ store, out }: ReportFlags): string => store ?? join(out, '.store');

export async function inWorkspace<Result>(
  assignment: Assignment,
  { pause, cancel }: Required<AskControl>,
  work: (workspace: Workspace) => Promise<Result>,
): Promise<Result> {
  const { flags } = assignment;
  const modelFiles = await filesIn(flags.models);
  await requireWritable('--out', flags.out);
  if (flags.store) await requireWritable('--store', flags.store);
  const store = new FolderStore(storeFolder(flags));
  const onEvent = waitTeller();

  return withBrowser(cancel, (browser) => {
    const ended = new AbortController();
    const videos = new PackVideos(assignment, browser, store, ended.signal);
    const supplyModel = modelSupplier(browser, modelFiles);
    const generateLocally = headlessChat(browser, supplyModel, flags.device);
    const askerFor: Workspace['askerFor'] = ({ key, price, modelFunction }, run, budget, by) => {
      const ask = createAsk({
        cache: store.replies,
        attempts: store.attemptLog(run.id, by),
        key,
        price,
        concurrency: flags.concurrency ?? run.settings.concurrency,
        budget,
        fetch: nodeFetch,
        clock: systemClock,
        timeoutMs: flags.timeout && flags.timeout * 1000,
        onEvent,
        generateLocally,
        modelFunction,
      });
      // A stop ends the request's own wait for room, and the process would take its reply with it.
      return (request, control) =>
        ask(request, control).finally(() => store.replies.room.drained(systemClock, cancel));
    };
    const workspace = {
      ...assignment,
      pause,
      cancel,
      store,
      browser,
      videos,
      supplyModel,
      askerFor,
    };
    return work(workspace).finally(() => ended.abort());
  });
}

export async function requireWritable(flag: string, folder: string): Promise<void> {
  const trial = join(folder, `.${newClaimName()}`);
  await writeWhole(trial, '')
    .then(() => rm(trial))
    .catch(cannotBe('written', `${flag}: ${folder}`));
}

/** Says why requests are waiting, without a line for every retry. */
function waitTeller(): (event: AskEvent) => void {
  const toldAtMs = new Map<string, number>();
  return (event) => {
    if (event.kind !== 'waiting') return;
    if (performance.now() - (toldAtMs.get(event.reason) ?? -Infinity) < REPEAT_AFTER_MS) return;
    toldAtMs.set(event.reason, performance.now());
    tell(`Waiting to try again: ${event.message}`);
  };
}
