<script lang="ts">
  import type { AlbumPage, Sticker as AlbumSticker } from '#contract/album'
  import Sticker from '../../ui/art/Sticker.svelte'
  import StarRow from '../../ui/StarRow.svelte'
  import { t } from '../../state/text.svelte'

  interface Props {
    page: AlbumPage
    title: string
    shown?: AlbumSticker
    ontouch(sticker: AlbumSticker): void
  }
  let { page, title, shown, ontouch }: Props = $props()
  const id = $props.id()
</script>

<section class="card stack grow" aria-labelledby={id}>
  <h2 {id}>{title}</h2>
  {#key page.id}
    <ul class={['bare', { feats: page.stickers[0]?.feat, few: page.stickers.length <= 24 }]}>
      {#each page.stickers as sticker (sticker.picture)}
        {const { picture, earned, word, feat } = $derived(sticker)}
        <li>
          <button
            class="quiet"
            aria-current={sticker === shown}
            onclick={() => ontouch(sticker)}
            {@attach sticker === shown && ((node) => node.scrollIntoView({ block: 'nearest' }))}
          >
            <Sticker {picture} {earned} />
            {#if feat}
              <span class="feat">{feat.name}<StarRow stars={feat.run} goal={feat.times} /></span>
            {:else}
              <span class="unseen" lang={word?.language}>{word?.text ?? t('album.missing')}</span>
            {/if}
          </button>
        </li>
      {/each}
    </ul>
  {/key}
</section>

<style>
  section {
    --space: 0.3rem;
    position: relative;
    min-height: 12rem;
    padding: 0.6rem 0.6rem 0.3rem 1.9rem;
  }

  /* The rings that bind it. */
  section::before {
    position: absolute;
    inset: 1rem auto 1rem -0.55rem;
    width: 1.5rem;
    background: linear-gradient(transparent 35%, var(--line) 0 65%, transparent 0) 0 0 / 100% 1.3rem
      round;
    content: '';
  }

  /* The page scrolls by itself, so that the robot and the green button stay in view. */
  ul {
    --sticker: 3.9rem;
    display: grid;
    flex: 1 1 0;
    grid-template-columns: repeat(auto-fill, minmax(calc(var(--sticker) + 0.5rem), 1fr));
    align-content: start;
    padding: 0.35rem;
    overflow-y: auto;
  }

  .few {
    --sticker: 4.8rem;
  }

  .feats {
    --sticker: 3.5rem;
    grid-template-columns: repeat(auto-fill, minmax(min(14rem, 100%), 1fr));
  }

  button.quiet {
    position: relative;
    width: 100%;
    height: 100%;
    padding: 0.15rem;
    border-radius: var(--round-l);
  }

  button.quiet[aria-current='true'] {
    border-color: light-dark(var(--line), var(--gold));
    background: light-dark(color-mix(in srgb, var(--gold), transparent 60%), var(--paper));
  }

  .feat {
    display: grid;
    flex: 1;
    font-size: 0.9rem;
    text-align: start;
  }
</style>
