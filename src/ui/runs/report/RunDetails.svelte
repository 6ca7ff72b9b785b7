<script lang="ts">
  import { countOf, formatCost } from '../../../reports/format';
  import type { ScoringRule } from '../../../scoring/types';
  import RemoveButton from '../../components/RemoveButton.svelte';
  import RuleField from '../../components/RuleField.svelte';
  import { router } from '../../router.svelte';
  import { removeRun, type OpenRun } from '../open-run';
  import { inputsSummary } from '../run-summary';

  const { open }: { open: OpenRun } = $props();
  const { run, spending } = $derived(open.live.report);
  const { settings } = $derived(run);
  const busy = $derived(open.live.worker !== 'none' || open.scorer.task.busy);

  const facts = $derived.by((): [string, string | false][] => {
    const model = settings.respondent.kind === 'model' && settings.respondent.settings;
    const { usage, answers, judge, errorLabels, possiblyBilled } = spending;
    const tokens = (count: number): string => count.toLocaleString('en');
    return [
      ['Server', model && model.baseUrl],
      ['Sent', model && inputsSummary(settings)],
      [
        'Frame size',
        settings.inputs.includes('frames') && `At most ${settings.frames.maxSidePixels} pixels`,
      ],
      ['Prompt', model && (settings.promptLanguage === 'zh' ? 'Chinese' : 'English')],
      ['Temperature', model && String(model.temperature ?? "The provider's default")],
      ['Output limit', model && countOf(model.maxTokens, 'token')],
      ['Reasoning effort', model && (model.reasoning ?? "The provider's default")],
      ['Split', settings.split],
      ['Seed', `${settings.seed}${settings.shuffle ? ', options shuffled' : ''}`],
      ['Tokens', !!usage && `${tokens(usage.inputTokens)} in, ${tokens(usage.outputTokens)} out`],
      ['Cost of answers', model && formatCost(answers)],
      ['Cost of judging', judge.known + judge.unknown > 0 && formatCost(judge)],
      ['Cost of labels', errorLabels.known + errorLabels.unknown > 0 && formatCost(errorLabels)],
      ['Possibly billed', possiblyBilled > 0 && countOf(possiblyBilled, 'interrupted request')],
    ];
  });

  const setRule = (scoring: ScoringRule): void =>
    void open.live.saveRun({ ...run, settings: { ...settings, scoring } });

  async function remove(): Promise<void> {
    await removeRun(run.id);
    router.go(['runs']);
  }
</script>

<section class="card stack">
  <h2>Settings and cost</h2>
  <div class="beside-video">
    <dl class="facts">
      {#each facts.filter(([, value]) => value) as [name, value] (name)}
        <dt>{name}</dt>
        <dd>{value}</dd>
      {/each}
    </dl>
    <div class="stack">
      <RuleField bind:value={() => settings.scoring, setRule} disabled={busy} />
      <div>
        <RemoveButton
          label="Remove this run"
          consequence="Its report, scores and labels are deleted. The model's replies stay stored, so the same run again would cost nothing."
          disabled={busy}
          onremove={remove}
        />
      </div>
    </div>
  </div>
</section>
