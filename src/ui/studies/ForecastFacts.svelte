<script lang="ts">
  import { countOf } from '../../base/wording';
  import { ASSUMED_ACCURACY, forecastStudy, minutesLabel } from '../../studies/forecast';
  import { isRating, type Paper } from '../../studies/paper';

  const { paper, participants }: { paper: Paper; participants: number } = $props();
  const forecast = $derived(forecastStudy(paper, participants));
  const { videosEach, questionsEach, videosCovered, intervalWidth } = $derived(forecast);
  const conditions = $derived(paper.design.conditions.length);
</script>

<dl class="facts">
  <dt>Per person</dt>
  <dd>
    <b>{minutesLabel(forecast)}</b>, for
    {countOf(Math.round(questionsEach), isRating(paper) ? 'rating' : 'question')} on
    {countOf(Math.round(videosEach), 'video')}
  </dd>
  {#if !isRating(paper)}
    <dt>95% interval</dt>
    <dd>
      {#if participants < conditions}
        There are more conditions than participants. Plan for more people.
      {:else if intervalWidth === null}
        None: there are no closed questions to take an accuracy from.
      {:else}
        <b>about {Math.round(intervalWidth * 100)} points wide</b>{conditions > 1
          ? ' in each condition'
          : ''}, with {countOf(participants, 'participant')} on {countOf(videosCovered, 'video')}
        <p class="hint">
          A rough guide, supposing {ASSUMED_ACCURACY * 100}% right. More videos narrow it most.
        </p>
      {/if}
    </dd>
  {/if}
</dl>
