<script lang="ts">
  import type { Worksheets } from '#contract/paper'
  import { formatNumber, t } from '../../state/text.svelte'
  import Sheet from './Sheet.svelte'

  let { sheets }: { sheets: Worksheets } = $props()
</script>

<Sheet title={t('paper.gaps')} list={sheets.caption} task={t('paper.gaps.how')}>
  <ol
    class={['bare', { roomy: sheets.words.length <= 10 }]}
    dir={sheets.direction}
    lang={sheets.language}
  >
    {#each sheets.words as { clue, letters }, at (at)}
      <li>
        <small>{formatNumber(at + 1)}</small>
        <div>
          <p class="word">
            {#each letters as { letter, missing }, place (place)}
              <span class={{ missing }}>{missing ? '' : letter}</span>
            {/each}
          </p>
          {#if clue}<p class="clue"><bdi>{clue}</bdi></p>{/if}
        </div>
        <span class="line"></span>
      </li>
    {/each}
  </ol>
</Sheet>

<style>
  li {
    display: grid;
    grid-template-columns: 1.2em 1fr 12em;
    align-items: center;
    gap: 0.8em;
    padding-block: 0.35em;
    break-inside: avoid;
  }

  .roomy li {
    padding-block: 0.8em;
    font-size: 1.15em;
  }

  /* With each clue beside its word, twenty words fit a page. */
  ol:not(.roomy) div:has(.clue) {
    display: grid;
    grid-template-columns: auto 1fr;
    align-items: center;
    gap: 0.6em;
    font-size: 0.9em;
  }

  ol:not(.roomy) .word {
    min-width: 11em;
    max-width: 17em;
  }

  .word {
    display: flex;
    flex-wrap: wrap;
    gap: 0.1em;
    font: 1.4em/1.45 var(--letter-face);
  }

  .word span {
    min-width: 0.75em;
    height: 1.45em;
    text-align: center;
  }

  .missing {
    width: 1.2em;
    border: 1px solid var(--rule);
    border-radius: 0.2em;
  }

  .clue {
    font-size: 0.9em;
    line-height: 1.15;
  }

  .line {
    height: 1.8em;
    border-bottom: 1px solid var(--rule);
  }
</style>
