<script lang="ts">
  import { settingsFor } from '../../parts/options'
  import type { Key } from '#contract/words'
  import { arrange } from '../../../ui/layouts'
  import { formatNumber, t } from '../../../state/text.svelte'

  interface Props {
    keys: Key[]
    language: string
    /** By key, from 0 to 1. Without them, only what was tried is marked. */
    chances?: Record<string, number>
    guess: string
    /** Keeps back every chance but the guess's, so that the move can be tried again. */
    onlyGuess: boolean
  }
  let { keys, language, chances, guess, onlyGuess }: Props = $props()

  const byKey = $derived(new Map(keys.map((key) => [key.key, key])))
  const rows = $derived(arrange([...byKey.keys()], settingsFor('hangman').layout))

  function chanceOf({ key, state }: Key): number | undefined {
    const shown = chances && state === 'unused' && (key === guess || !onlyGuess)
    return shown ? (chances[key] ?? 0) : undefined
  }
</script>

<div
  class={['keys', { tall: rows.length > 2 }]}
  dir="auto"
  role="group"
  aria-label={t('review.chances')}
>
  {#each rows as row, index (index)}
    <ul class="bare">
      {#each row.flatMap((name) => byKey.get(name) ?? []) as key (key.key)}
        {const chance = $derived(chanceOf(key))}
        <li class={[key.state, { guess: key.key === guess }]} style:--chance={chance ?? 0}>
          <b lang={language}>{key.label}</b>
          {#if chance !== undefined && (chance >= 0.005 || key.key === guess)}
            <small>{formatNumber(chance, { style: 'percent' })}</small>
          {/if}
        </li>
      {/each}
    </ul>
  {/each}
</div>

<style>
  .keys {
    --height: 2.6rem;
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 0.3rem;
  }

  .tall {
    --height: 2.05rem;
    gap: 0.2rem;
  }

  ul {
    display: flex;
    justify-content: center;
    gap: 0.3rem;
  }

  li {
    display: grid;
    flex: 0 1 3.1rem;
    align-content: center;
    min-width: 0;
    height: var(--height);
    border: 1px solid var(--line);
    border-radius: 0.5rem;
    /* The tint stays light enough, or dark enough, for the ink of either theme. */
    background: color-mix(
      in srgb,
      light-dark(var(--teal), #0f766e) calc(var(--chance) * 100%),
      var(--card)
    );
    line-height: 1;
    text-align: center;
  }

  b {
    font: 700 calc(var(--height) * 0.44) / 1 var(--letter-face);
  }

  small {
    font-size: 0.78rem;
  }

  .guess {
    outline: 0.2rem solid var(--focus);
    outline-offset: -1px;
  }

  .hit,
  .miss {
    border-color: transparent;
    background: var(--well);
    color: var(--soft-ink);
  }

  .hit b {
    text-decoration: underline;
  }

  .miss b {
    text-decoration: line-through;
  }
</style>
