<script lang="ts">
  import type { KeptSecret, MatchView } from '#contract/match'
  import type { Refusal } from '#contract/result'

  import Icon from '../../ui/art/Icon.svelte'
  import Avatar from '../../ui/Avatar.svelte'
  import Form from '../../ui/Form.svelte'
  import { gameFor } from '../../games'
  import { bridge } from '../../state/app.svelte'
  import { takeFocus } from '../../state/keys'
  import { enterRound } from '../../state/rounds'
  import Standings from './Standings.svelte'
  import { t } from '../../state/text.svelte'

  let { match, turn }: { match: MatchView; turn: NonNullable<MatchView['turn']> } = $props()
  let secret = $state.raw<KeptSecret>({ text: '' })

  const keeper = $derived(turn.begun ? undefined : turn.keeper)
  const next = $derived(keeper ?? turn.guesser)
  const begin = (): Promise<Refusal | null> => enterRound(bridge.playTurn(keeper && secret))
</script>

<div class="columns grow">
  <section class="card stack centred">
    <span class="face"><Avatar player={next} /></span>
    <h2>{t('match.over-to', { name: next.name })}</h2>
    <Form submit={begin}>
      {#if keeper}
        <p>{t('match.look-away', { guesser: turn.guesser.name, keeper: keeper.name })}</p>
        {const Fields = $derived(gameFor(turn.game.mode).friend?.TurnFields)}
        <Fields setup={turn.game} {secret} onchange={(changed) => (secret = changed)} />
      {/if}
      <button class="painted large" {@attach !keeper && takeFocus}>
        <Icon name="play" />{keeper
          ? t('match.hand-over', { name: turn.guesser.name })
          : t('match.ready')}
      </button>
    </Form>
  </section>
  <section class="card stack">
    <h2>{t('match.scores')}</h2>
    <Standings standings={match.standings} />
  </section>
</div>

<style>
  .face {
    display: flex;
    font-size: 3.2rem;
  }

  .centred {
    overflow-wrap: anywhere;
  }

  .centred h2 {
    font-size: 2rem;
  }
</style>
