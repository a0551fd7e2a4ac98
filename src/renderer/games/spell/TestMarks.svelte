<script lang="ts">
  import type { TestView } from '#contract/games/spell'
  import { t } from '../../state/text.svelte'
  import Icon from '../../ui/art/Icon.svelte'
  import type { ViewOf } from '../types'

  let { round, marks }: { round: ViewOf<'spell'>; marks: NonNullable<TestView['marks']> } = $props()
</script>

<!-- svelte-ignore a11y_no_noninteractive_tabindex -->
<ol class="bare grow" tabindex="0" aria-label={t('spelling-test.marks')}>
  {#each marks as { word, typed, right }, place (place)}
    <li class={{ right }}>
      <span role="img" aria-label={t(right ? 'spelling-test.right' : 'spelling-test.wrong')}>
        <Icon name={right ? 'tick' : 'cross'} />
      </span>
      <div>
        <bdi class="word" lang={round.language}>{right ? typed : word}</bdi>
        {#if !right && typed}
          <small class="soft">
            {t('spell.you-wrote')}
            <bdi lang={round.language}>{typed}</bdi>
          </small>
        {/if}
      </div>
    </li>
  {/each}
</ol>

<style>
  ol {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(13rem, 1fr));
    grid-auto-rows: max-content;
    align-content: safe center;
    gap: var(--gap-s);
    min-height: 8rem;
    overflow-y: auto;
    contain: size;
  }

  li {
    display: flex;
    align-items: center;
    gap: var(--gap-s);
    min-height: 3.1rem;
    padding: 0.1rem 0.6rem;
    border-radius: var(--round);
    background: var(--well);
    overflow-wrap: anywhere;
  }

  span {
    display: flex;
    padding: 0.3rem;
    border-radius: 50%;
    background: var(--gold);
    color: var(--on-paint);
  }

  .right span {
    background: var(--green);
  }

  .word {
    font: 700 1.2rem / 1.2 var(--letter-face);
  }

  small {
    display: block;
  }
</style>
