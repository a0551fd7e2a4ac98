<script lang="ts">
  import { untrack } from 'svelte'
  import { SAFES } from '#contract/safe'
  import Icon from '../../ui/art/Icon.svelte'
  import { isBeginner } from '../../state/app.svelte'
  import { t } from '../../state/text.svelte'
  import Bulb from '../parts/Bulb.svelte'
  import HelpButtons from '../parts/HelpButtons.svelte'
  import DialRow from '../parts/safe/DialRow.svelte'
  import { Dials } from '../parts/safe/dials.svelte'
  import Palette from '../parts/safe/Palette.svelte'
  import { readRows, tell } from '../parts/safe/words'
  import Rows from '../parts/safe/Rows.svelte'
  import Safe from '../parts/safe/Safe.svelte'
  import SafeStage from '../parts/safe/SafeStage.svelte'
  import Wheel from '../parts/safe/Wheel.svelte'
  import Windows from '../parts/safe/Windows.svelte'
  import type { BoardProps } from '../types'

  let { round, remark, play }: BoardProps<'crack-safe'> = $props()

  const { id, level, history, crossed, byPlace, suggestion, secret, status } = $derived(round)
  const playing = $derived(status === 'playing')
  /** With nothing to read. Against the clock, Skip is still needed. */
  const pictured = $derived(isBeginner(round.playerId) && !round.clock)
  const { places, tries } = $derived(SAFES[level])
  // Against the clock, the next safe arrives on the same board.
  const dials = $derived.by(() => (void id, new Dials(places)))
  const reading = readRows(() => round)

  $effect(() => {
    const [current, hint] = [dials, suggestion]
    if (hint) untrack(() => current.fill(hint))
  })

  const submit = (): Promise<void> =>
    dials.submit(async (text) => (await play({ type: 'guess', text })) === null)

  function hold(place: number): void {
    dials.toggleHold(place, history.at(-1)?.guess)
    tell(t(dials.held[place] ? 'safe.held' : 'safe.released', { place: place + 1 }))
  }

  /** The place at the cursor, or the one just set if the cursor has moved on to an empty one. */
  function holdByKey(): void {
    const { cursor, symbols, held } = dials
    hold(
      !symbols[cursor] && symbols[cursor - 1] && !held[cursor - 1]
        ? cursor - 1
        : Math.min(cursor, places - 1),
    )
  }
</script>

<SafeStage {level} {remark}>
  {#key id}
    <Safe {level} openedBy={status === 'won' ? String(secret) : undefined}>
      {#if playing}
        <DialRow {level} {dials} onhold={byPlace ? undefined : hold} />
      {:else}
        <Windows {level} text={String(secret)} />
      {/if}
      <div class="controls">
        <button
          class={['handle', { ready: dials.text.length === places }]}
          inert={!playing}
          onclick={submit}
        >
          <Wheel turns={history.length} />
          {#if playing && pictured}
            <span class="go"><Icon name="play" fill="var(--cream)" /></span>
            <i class="unseen">{t('crack-safe.try')}</i>
          {:else if playing}<span>{t('crack-safe.try')}</span>{/if}
        </button>
        {#if playing && pictured && round.hintOnOffer}<Bulb
            onclick={() => play({ type: 'hint' })}
          />{/if}
      </div>
    </Safe>
  {/key}
  {#if playing}
    <div class={{ big: byPlace }}>
      <Palette
        {level}
        {dials}
        {crossed}
        oncross={byPlace ? undefined : (symbol) => play({ type: 'cross', symbol })}
        keys={{ enter: submit, h: byPlace ? undefined : holdByKey, ...reading.keys }}
      />
    </div>
  {/if}

  {#snippet rows()}
    <Rows {level} {history} room={playing ? tries : 0} {crossed} pointed={reading.pointed} />
  {/snippet}
</SafeStage>
{#if playing && !pictured}<div class="row centred help"><HelpButtons {round} {play} /></div>{/if}

<style>
  .controls {
    display: flex;
    align-items: center;
    gap: 1.2em;
  }

  button.handle,
  button.handle:hover {
    gap: 0.4em;
    min-height: 0;
    padding: 0;
    border: 0;
    background: none;
    box-shadow: none;
  }

  .handle :global(.wheel) {
    font-size: 4.8em;
  }

  .handle span {
    padding: 0.35em 0.8em;
    border: 0.11em solid var(--on-paint);
    border-radius: 0.6em;
    background: var(--cream);
    box-shadow: 0 0.14em 0 var(--on-paint);
    font-size: 1.4em;
  }

  .ready span,
  .handle:hover span {
    background: var(--gold);
  }

  .handle .go {
    display: flex;
    padding: 0.3em 0.7em;
    border-radius: 1em;
    font-size: 2.3em;
  }

  .ready .go,
  .handle:hover .go {
    background: var(--green);
  }

  .big {
    --key: 5rem;
  }

  .help {
    margin-block: -0.6rem;
  }
</style>
