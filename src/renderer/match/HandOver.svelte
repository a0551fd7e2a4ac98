<script lang="ts">
  import type { MatchView } from '#contract/match'
  import type { Refusal } from '#contract/result'
  import { LIST_LIMITS } from '#contract/word-lists'
  import { formatSpan } from '#contract/wording'
  import Icon from '../art/Icon.svelte'
  import Avatar from '../components/Avatar.svelte'
  import Form from '../components/Form.svelte'
  import TextField from '../components/TextField.svelte'
  import { bridge } from '../state/app.svelte'
  import { takeFocus } from '../state/keys'
  import { enterRound } from '../state/rounds'
  import Standings from './Standings.svelte'

  let { match, turn }: { match: MatchView; turn: NonNullable<MatchView['turn']> } = $props()
  let text = $state('')
  let clue = $state('')

  const keeper = $derived(turn.begun ? undefined : turn.keeper)
  const range = $derived('range' in match.setup.game ? match.setup.game.range : undefined)
  const next = $derived(keeper ?? turn.guesser)
  const begin = (): Promise<Refusal | null> => enterRound(bridge.playTurn(keeper && { text, clue }))
</script>

<div class="columns grow">
  <section class="card stack centred">
    <span class="face"><Avatar player={next} /></span>
    <h2>Over to {next.name}!</h2>
    <Form submit={begin}>
      {#if keeper}
        <p>{turn.guesser.name}, look away while {keeper.name} types a secret.</p>
        <TextField
          label={range ? `Secret number, ${formatSpan(range)}` : 'Secret word'}
          bind:value={text}
          masked
          focused
          maxlength={100}
        />
        {#if !range}<TextField
            label="Clue (if you like)"
            bind:value={clue}
            maxlength={LIST_LIMITS.clueLength}
          />{/if}
      {/if}
      <button class="painted large" {@attach !keeper && takeFocus}>
        <Icon name="play" />{keeper ? `Hand over to ${turn.guesser.name}` : 'I’m ready'}
      </button>
    </Form>
  </section>
  <section class="card stack">
    <h2>Scores so far</h2>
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
