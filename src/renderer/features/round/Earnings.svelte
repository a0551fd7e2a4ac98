<script lang="ts">
  import { untrack } from 'svelte'
  import type { Refusal } from '#contract/result'
  import type { Outcome, RoundView } from '#contract/round'
  import type { Leaderboard } from '#contract/scores'
  import { message } from '#catalogue/message'
  import Rich from '../../ui/Rich.svelte'
  import Icon from '../../ui/art/Icon.svelte'
  import LeaderboardTable from '../../ui/LeaderboardTable.svelte'
  import Form from '../../ui/Form.svelte'
  import TextField from '../../ui/TextField.svelte'
  import { editableInitials } from '../../state/format'
  import { hasLeaderboards } from '../../games/parts/options'
  import { app, bridge } from '../../state/app.svelte'
  import { announce, attempt } from '../../state/messages.svelte'
  import { focusNextStep, syncRound } from '../../state/rounds'
  import RatingChange from './RatingChange.svelte'
  import { t } from '../../state/text.svelte'

  interface Props {
    round: RoundView
    outcome: Outcome
    /** Until the last move's answer is painted, only their room is kept. */
    painted: boolean
  }
  let { round, outcome, painted }: Props = $props()
  const usual = untrack(() => editableInitials(outcome.entry?.initials))
  let initials = $state(usual)
  /** The score is entered under the player's initials, so only one who has none is asked. */
  let wantsField = $state(usual === '')
  const asking = $derived(wantsField && outcome.entry?.signed === false)
  /** Said only where a player might expect a place, and has earned nothing else instead. */
  const unranked = $derived(!round.ranked && !round.inMatch && !round.daily && !outcome.rating)
  let streak = $state(0)
  let board = $state.raw<Leaderboard>()

  $effect(() => {
    if (outcome.entry && !asking)
      void attempt(bridge.leaderboard(round.setup)).then((found) => (board = found))
  })

  $effect(() => {
    if (painted && outcome.score && round.daily && !round.late)
      void attempt(bridge.daily(0)).then((found) => (streak = found?.streak ?? 0))
  })

  // Kept key by key, so that no way of leaving loses them. Save is what explains a refusal.
  function type(typed: string): void {
    initials = typed
    void syncRound(bridge.draftInitials(typed.trim() || usual))
  }

  async function sign(): Promise<Refusal | null> {
    // The score is on the board already, so an empty field just moves on.
    if (initials.trim() !== '') {
      const signed = await bridge.signScore(initials)
      if (!signed.ok) return signed.error
      app.round = signed.value
      announce(t('result.saved', { place: outcome.entry?.place ?? 0 }))
    }
    focusNextStep()
    return null
  }
</script>

{#if outcome.score && !painted}
  <div class="earnings"></div>
{:else if outcome.score}
  <div class="row centred earnings">
    <div class="stack centred">
      <p class="score">
        <Rich
          text={message(round.clock ? 'result.solved' : 'result.points', { count: outcome.score })}
        />
      </p>
      {#if outcome.best}
        <p class="chip painted best">
          <Icon name="star" fill="var(--cream)" />{t(`result.best-${outcome.best}`)}
        </p>
      {:else if streak > 0}
        <p class="chip painted best">
          <Icon name="star" fill="var(--cream)" />{t('dailies.streak', { days: streak })}
        </p>
      {:else if unranked}
        <p class="chip">{t('play.unranked')}</p>
      {/if}
    </div>
    {#if outcome.rating}<RatingChange {...outcome.rating} />{/if}
    {#if outcome.entry && asking}
      <div class="entry">
        <Form submit={sign}>
          <div class="row">
            <TextField
              label={t('result.initials', { place: outcome.entry.place })}
              placeholder={t('result.initials-example')}
              bind:value={() => initials, type}
              focused
              maxlength={6}
            />
            <button>{t('result.save')}</button>
          </div>
        </Form>
      </div>
    {:else if board}
      <div class="placed">
        <LeaderboardTable {board} highlight={round.id} brief />
        {#if !outcome.entry?.signed}
          {const label = $derived(t('result.change-initials'))}
          <button
            class="quiet"
            aria-label={label}
            title={label}
            onclick={() => (wantsField = true)}
          >
            <Icon name="pencil" />
          </button>
        {/if}
      </div>
    {/if}
  </div>
{:else if unranked && round.status === 'won' && hasLeaderboards(round.mode)}
  <p class="row centred"><span class="chip">{t('play.unranked')}</span></p>
{:else if outcome.rating}
  <RatingChange {...outcome.rating} />
{/if}

<style>
  .stack {
    --space: 0.2rem;
  }

  .earnings {
    gap: var(--gap-s) 3rem;
    min-height: 6.2rem;
    margin-block: -0.3rem;
  }

  .score :global(strong) {
    font-size: 2.6rem;
    line-height: 1;
  }

  .best {
    animation: pop var(--glide);
  }

  .placed {
    display: flex;
    align-items: center;
    gap: 0.3rem;
  }

  .entry {
    width: 21rem;
    text-align: left;
  }

  .entry .row {
    align-items: end;
  }

  .entry :global(input) {
    font-weight: 600;
    letter-spacing: 0.2em;
    text-transform: uppercase;
  }
</style>
