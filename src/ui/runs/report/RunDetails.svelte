<script lang="ts">
  import { settingsAsSent } from '../../../evaluation/as-sent';
  import {
    formatCacheSaving,
    formatCost,
    formatDollars,
    hasRequests,
  } from '../../../evaluation/cost';
  import {
    describeEpisodes,
    describeInputs,
    describeMethod,
    describeRetrieval,
  } from '../../../evaluation/describe-settings';
  import { isFromFile } from '../../../evaluation/replies-from-files';
  import { listedValues } from '../../../evaluation/settings';
  import { methodOf } from '../../../methods/list';
  import { isBrowserModel } from '../../../providers/browser/models';
  import type { ScoringRule } from '../../../scoring/types';
  import { shown } from '../../../settings/value-type';
  import FactList from '../../components/FactList.svelte';
  import RemoveButton from '../../components/RemoveButton.svelte';
  import SettingField from '../../components/SettingField.svelte';
  import { openExperiment } from '../../experiments/open-experiment';
  import { router } from '../../router.svelte';
  import { removeRun, type OpenRun } from '../open-run';

  const { open }: { open: OpenRun } = $props();
  const { run, rows, spending } = $derived(open.live.report);
  const { settings } = $derived(run);
  const { respondent } = $derived(settings);
  const consequence = $derived(
    respondent.kind === 'model' &&
      run.openedFrom === undefined &&
      !rows.some(({ reply }) => reply && isFromFile(reply))
      ? "Its report, scores and labels are deleted. The model's replies stay stored, so the same run again would cost nothing."
      : 'Its report, scores and labels are deleted from this browser.',
  );
  const busy = $derived(open.live.worker !== 'none' || open.scorer.task.busy);

  type Fact = [name: string, value: string | false | undefined];
  const facts = $derived.by((): Fact[] => {
    // The scoring rule has its field beside them.
    const values = listedValues(settings).filter(
      ([{ name }, value]) => name !== 'scoring' && value !== undefined && value !== false,
    );
    const model = respondent.kind === 'model' && respondent.settings;
    const { usage, answers, judge, errorLabels, promptCache } = spending;
    const tokens = (count: number): string => count.toLocaleString('en');
    return [
      [model && isBrowserModel(model) ? 'Weights' : 'Server', model && model.baseUrl],
      ['Sent', model && describeInputs(settingsAsSent(run))],
      ['Context', !!settings.episodes && describeEpisodes(settings)],
      ['Method', !!methodOf(settings).steps && describeMethod(settings)],
      ['Retrieval', describeRetrieval(settings)],
      [
        'Frame size',
        settings.inputs.includes('frames') && `At most ${settings.frames.maxSidePixels} pixels`,
      ],
      ...values.map(([{ label, type, whenEmpty }, value]): Fact => [
        label,
        shown(type, value ?? whenEmpty),
      ]),
      [
        'Condition',
        respondent.kind === 'people' ? respondent.condition : run.experiment?.condition,
      ],
      ['Options rotated by', !!settings.rotation && String(settings.rotation)],
      ['Tokens', !!usage && `${tokens(usage.inputTokens)} in, ${tokens(usage.outputTokens)} out`],
      ['Cost of answers', model && formatCost(answers)],
      ['Prompt cache', !!promptCache && formatCacheSaving(promptCache)],
      ['Cost of judging', hasRequests(judge) && formatCost(judge)],
      ['Cost of labels', hasRequests(errorLabels) && formatCost(errorLabels)],
      ['Spending cap', settings.maxCostUsd !== null && formatDollars(settings.maxCostUsd)],
      ['Opened from', run.openedFrom],
    ];
  });

  const setRule = (scoring: ScoringRule): void =>
    void open.live.saveRun({ ...run, settings: { ...settings, scoring } });

  async function remove(): Promise<void> {
    const { id, experiment } = run;
    const whole = experiment && (await openExperiment(experiment.id));
    await (whole?.conditions.some((each) => each.open === open)
      ? whole.removeCondition(id)
      : removeRun(id));
    router.go(['runs']);
  }
</script>

<section class="card stack">
  <h2>{respondent.kind === 'people' ? 'Settings' : 'Settings and cost'}</h2>
  <div class="beside-video">
    <FactList {facts} />
    <div class="stack">
      <SettingField
        name="scoring"
        bind:value={() => settings.scoring, setRule}
        pack={run.pack}
        disabled={busy}
      />
      <div>
        <RemoveButton label="Remove this run" {consequence} disabled={busy} onremove={remove} />
      </div>
    </div>
  </div>
</section>
