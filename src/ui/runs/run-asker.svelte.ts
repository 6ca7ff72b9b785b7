import {
  afterCut,
  revisedTo,
  runWithLimits,
  settingsWithCut,
  type Limits,
} from '../../evaluation/experiments/revise-plan';
import type { Cut } from '../../evaluation/forecast/fit-cap';
import { withMendedVideos } from '../../evaluation/mended-videos';
import { planRun, transcriptsOf, type RunSource } from '../../evaluation/plan-run';
import { needsVideoFiles } from '../../evaluation/settings';
import { startOf, type Start } from '../../evaluation/spending';
import type { Planned } from '../experiments/forecaster.svelte';
import { packLibrary } from '../packs/pack-library.svelte';
import type { LiveRun } from './live-run.svelte';
import { withFoundVideos } from './videos-to-send';
import { Sending } from './sending.svelte';

/** Sends a run's requests from this tab. */
export class RunAsker extends Sending {
  readonly noun = 'run';

  constructor(private readonly live: LiveRun) {
    super();
  }

  afterCut(cut: Cut): Planned {
    const { id, createdAtMs, settings } = this.live.run;
    const run = planRun(this.#source!, settingsWithCut(settings, cut), { id, createdAtMs });
    return afterCut(this.results, [run], cut);
  }

  makeCut(cut: Cut, limits: Limits): Promise<void> {
    return this.alone(() => {
      const { results, setAsideUsd } = revisedTo(this.afterCut(cut), this.results, this.start);
      const run = { ...runWithLimits(results[0]!.run, limits), setAsideUsd };
      return this.live.replace({ ...results[0], run });
    });
  }

  protected get runs(): LiveRun[] {
    return [this.live];
  }

  protected get start(): Start {
    return startOf(this.live.run);
  }

  protected exclusively(work: () => Promise<void>): Promise<void> {
    return this.live.exclusively(work);
  }

  protected saveLimits(limits: Limits): Promise<void> {
    return this.live.saveRun(runWithLimits(this.live.run, limits));
  }

  protected override async followPacks(): Promise<void> {
    const { live } = this;
    if (!needsVideoFiles(live.run.settings)) return;
    const source = this.#source;
    const mended = source && withMendedVideos(live.results, source);
    if (mended) await live.replace(mended);
    const run = withFoundVideos(live.run, live.results.answers, packLibrary.packs);
    if (run !== live.run) await live.saveRun(run);
  }

  get #source(): RunSource | undefined {
    const open = packLibrary.find(this.live.run.pack.id);
    return open && { ...open.runSource, transcripts: transcriptsOf([this.live.run]) };
  }
}
