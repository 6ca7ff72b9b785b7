<script lang="ts">
  import { countOf } from '../../../base/wording';
  import { MOST_NUMBERED } from '../../../studies/assignment';
  import { DATAPIPE_HOST } from '../../../studies/datapipe';
  import { forecastStudy, minutesLabel } from '../../../studies/forecast';
  import { isRating } from '../../../studies/paper';
  import Callout from '../../components/Callout.svelte';
  import ErrorNote from '../../components/ErrorNote.svelte';
  import NumberField from '../../components/NumberField.svelte';
  import type { LiveSitting } from './live-sitting.svelte';

  const { live }: { live: LiveSitting } = $props();
  const { paper, media, seat: givenSeat, entry, handIn, prolific } = $derived(live.venue);
  const { title, consent, conditions } = $derived(paper.design);
  const forecast = $derived(forecastStudy(paper, 10 * conditions.length));
  let agreed = $state(false);
  let seat = $state<number | null>(null);
  const tooHigh = $derived((seat ?? 0) > MOST_NUMBERED);

  function begin(event: SubmitEvent): void {
    event.preventDefault();
    if (!tooHigh) void live.begin(seat);
  }
</script>

<form class="card stack" onsubmit={begin}>
  <h1 tabindex="-1">{title}</h1>
  {#if live.waiting}
    {const { participant, answers } = $derived(live.waiting)}
    <Callout title="Did you begin this test here?">
      <p>
        <b>{participant}</b> has given {countOf(answers.length, 'answer')} on this device. If that is
        not you, start below. Their answers are kept.
      </p>
      <div>
        <button type="button" onclick={live.goOn}>Go on as {participant}</button>
      </div>
    </Callout>
  {/if}
  {#if isRating(paper)}
    <p>
      You will rate {countOf(paper.questions.length, 'answer')} from 1 to 5, each beside its clip and
      a reference. You are not told whose they are. It takes {minutesLabel(forecast)}.
    </p>
  {:else if media}
    <p>
      You will answer questions about {forecast.videosEach > 1 ? 'some videos' : 'a video'}. It
      takes
      {minutesLabel(forecast)}. An answer is final, and you are not told whether it is right.
    </p>
  {:else}
    <p>Watch the videos on the big screen, and answer here. An answer is final.</p>
  {/if}
  <p class="muted">
    Your answers, how long they take and how much you watch are kept on this device, under a random
    name{prolific ? ' and your Prolific ID' : ''}.
    {#if handIn}
      When you finish, they are sent to the organiser’s storage through DataPipe ({DATAPIPE_HOST}),
      which sees your IP address. You can stop at any time, and then choose whether to send them.
    {:else}
      Nothing is sent: at the end you get a code to hand in. You can stop at any time.
    {/if}
  </p>
  {#if consent}
    <p class="inset lines">{consent}</p>
    <label class="check"><input type="checkbox" bind:checked={agreed} />I agree to take part</label>
  {/if}
  {#if !givenSeat && entry === 'file' && !isRating(paper)}
    <div class="fields">
      <NumberField label="Your number, if you were given one" whenEmpty="None" bind:value={seat} />
    </div>
    <ErrorNote message={tooHigh ? `Numbers go up to ${MOST_NUMBERED}. Check yours.` : undefined} />
  {/if}
  <div>
    <button class={{ primary: !live.waiting }} disabled={Boolean(consent) && !agreed}>
      {live.waiting ? 'Start as someone new' : 'Start'}
    </button>
  </div>
</form>
