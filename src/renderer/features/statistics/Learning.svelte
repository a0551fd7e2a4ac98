<script lang="ts">
  import type { Path, Sign } from '#contract/path'
  import Icon from '../../ui/art/Icon.svelte'
  import StarRow from '../../ui/StarRow.svelte'
  import { gameFor } from '../../games'
  import { bridge } from '../../state/app.svelte'
  import { formatForeignLanguage } from '../../state/format'
  import { attempt } from '../../state/messages.svelte'
  import { formatSeries, t } from '../../state/text.svelte'

  const STANDINGS: Sign['standing'][] = ['known', 'learning', 'new']

  let { playerId }: { playerId: string } = $props()
  let paths = $state.raw<Path[]>([])

  $effect(() => void attempt(bridge.paths(playerId)).then((found = []) => (paths = found)))
</script>

<!-- For a parent: what a beginner knows, mixes up, and does next. -->
<div class="columns">
  {#each paths as { mode, language, signs, mixUps, lessons, at, stars, goal, next } (mode)}
    {const game = $derived(gameFor(mode))}
    <section class="card stack">
      <h2>
        {formatSeries([(game.beginner ?? game).title, language && formatForeignLanguage(language)])}
      </h2>
      <ul class={['signs bare', { many: signs.length > 50 }]}>
        {#each signs as { text, standing } (text)}
          <li class={['sign', standing]}>
            <span lang={language}>{text}</span><span class="unseen">{t(`path.${standing}`)}</span>
          </li>
        {/each}
      </ul>
      <p class="row key" aria-hidden="true">
        {#each STANDINGS as standing (standing)}
          <span><i class={['sign', standing]}></i>{t(`path.${standing}`)}</span>
        {/each}
      </p>

      <div class="row">
        <h3>{t('path.mix-ups')}</h3>
        {#each mixUps as [one, other] (`${one} ${other}`)}
          <span class="chip painted pair" lang={language}>{one} ↔ {other}</span>
        {:else}
          <span class="soft">{t('path.no-mix-ups')}</span>
        {/each}
      </div>

      <h3>{t('path.next')}</h3>
      <ol class="bare">
        {#each lessons as { name, examples }, place (place)}
          <li class={{ soft: place !== at }} aria-current={place === at && 'step'}>
            <span class={['stone', { passed: place < at }]}>
              {#if place < at}
                <Icon name="tick" /><span class="unseen">{t('path.lesson-passed')}</span>
              {/if}
            </span>
            <div>
              <strong>{name}</strong>
              <span lang={language}>{examples.join(', ')}</span>
              {#if place === at}<p><StarRow {stars} {goal} /></p>
                <p>{next}</p>{/if}
            </div>
          </li>
        {/each}
      </ol>
      {#if at === lessons.length}<p>{next}</p>{/if}
    </section>
  {/each}
</div>

<style>
  section {
    --space: 0.55rem;
    position: relative;
  }

  .signs {
    display: grid;
    grid-template-columns: repeat(10, minmax(0, 1fr));
    gap: 0.25rem;
    font: 700 1.15rem / 1.5 var(--letter-face);
    text-align: center;
  }

  .many {
    gap: 0.12rem;
    font-size: 0.8rem;
    line-height: 1.25;
  }

  /* Filled, dashed or bare, so that colour is not the only sign. */
  .sign {
    position: relative;
    border: var(--stroke) solid transparent;
    border-radius: 0.4rem;
    background: var(--well);
    color: var(--soft-ink);
  }

  .known {
    border-color: var(--shadow);
    background: var(--green);
    color: var(--on-paint);
  }

  .learning {
    border: var(--stroke) dashed var(--line);
    background: none;
    color: var(--ink);
  }

  .key {
    gap: 0 var(--gap);
    font-size: 0.9rem;
  }

  .key i {
    display: inline-block;
    width: 1rem;
    height: 1rem;
    margin-right: 0.3rem;
    vertical-align: -0.15rem;
  }

  .pair {
    --paint: var(--coral);
    padding-block: 0;
    font: 700 1.1rem / 1.5 var(--letter-face);
  }

  ol li {
    display: flex;
    gap: var(--gap-s);
    padding: 0.1rem 0.4rem;
    border-radius: var(--round);
    font-size: 0.95rem;
  }

  [aria-current='step'] {
    padding-block: 0.35rem;
    background: var(--well);
  }

  .stone {
    position: relative;
    display: grid;
    flex: none;
    place-content: center;
    width: 1.25rem;
    height: 1.25rem;
    border: var(--stroke) solid var(--line);
    border-radius: 50%;
    font-size: 0.7rem;
  }

  .passed {
    background: var(--green);
    color: var(--on-paint);
  }

  [aria-current='step'] .stone {
    background: var(--gold);
  }
</style>
