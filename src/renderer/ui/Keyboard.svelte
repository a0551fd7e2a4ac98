<script lang="ts">
  import type { Key } from '#contract/words'
  import { app } from '../state/app.svelte'
  import { arrange, ENGLISH_KEYS } from './layouts'
  import { t } from '../state/text.svelte'

  interface Props {
    keys?: Key[]
    language?: string
    suggested?: string
    /** For typing, where a key may be pressed twice running. */
    repeatable?: boolean
    /** For a beginner's few keys, which are big and in the order of the alphabet. */
    large?: boolean
    onpress: (key: Key) => void
  }
  let {
    keys = ENGLISH_KEYS.map((key) => ({ key, label: key.toUpperCase(), state: 'unused' })),
    language,
    suggested,
    repeatable = false,
    large = false,
    onpress,
  }: Props = $props()

  const byKey = $derived(new Map(keys.map((key) => [key.key, key])))
  const rows = $derived(
    large ? [[...byKey.keys()]] : arrange([...byKey.keys()], app.settings.layout),
  )

  const isFound = ({ state }: Key): boolean => state !== 'unused' && state !== 'miss'

  // A child's third and fourth click are no more a repeat than the second.
  function press(key: Key, { detail }: MouseEvent): void {
    if (repeatable || detail < 2 || key.state === 'unused') onpress(key)
  }
</script>

<!-- A click leaves the focus where it is, so that Enter does not press the key again. -->

<div
  class={['keyboard', { large }]}
  role="group"
  aria-label={t('letters.keyboard')}
  lang={language}
  dir="auto"
  style:--rows={rows.length}
  style:--keys={keys.length}
  data-repeatable={repeatable || undefined}
>
  {#each rows as row, index (index)}
    <div>
      {#each row.flatMap((name) => byKey.get(name) ?? []) as key (key.key)}
        <button
          type="button"
          class={[key.state, { painted: isFound(key) || key.key === suggested }]}
          aria-label={key.state === 'unused'
            ? key.label
            : t(`letters.${key.state}`, { letter: key.label })}
          onmousedown={(event) => event.preventDefault()}
          onclick={(event) => press(key, event)}
        >
          {key.label}
        </button>
      {/each}
    </div>
  {/each}
</div>

<style>
  .keyboard {
    --height: clamp(2.2rem, 8.4rem / var(--rows), 3.5rem);
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 0.5rem;
  }

  .keyboard div {
    display: flex;
    justify-content: center;
    gap: 0.35rem;
  }

  button {
    position: relative;
    flex: 0 1 3.5rem;
    min-width: 0;
    min-height: 0;
    height: var(--height);
    padding: 0;
    font: 700 calc(var(--height) * 0.46) / 1 var(--letter-face);
    text-transform: var(--letter-case, none);
  }

  /* They shrink as they grow in number. */
  .large {
    --height: clamp(2.9rem, 46rem / var(--keys), 5rem);
  }

  .large div {
    flex-wrap: wrap;
    gap: 0.5rem 0.4rem;
  }

  .large button {
    flex-basis: var(--height);
    font-size: calc(var(--height) * 0.58);
  }

  .hit,
  .miss {
    translate: 0 0.18rem;
    box-shadow: none;
  }

  .hit,
  .here {
    --paint: var(--teal);
  }

  /* Round and pointed, as the marks on the board are. */
  .here,
  .elsewhere {
    border-radius: 50%;
  }

  .elsewhere {
    --paint: var(--coral);
    corner-shape: superellipse(0.25);
  }

  .miss {
    border-color: transparent;
    background: var(--well);
    color: var(--soft-ink);
  }

  /* A bar under a hit and a slash through a miss, so that colour is not the only sign. */
  .hit::after,
  .miss::after {
    position: absolute;
    inset: auto 30% 10%;
    border-top: var(--stroke) solid;
    content: '';
  }

  .miss::after {
    inset: 50% 8% auto;
    rotate: -45deg;
  }
</style>
