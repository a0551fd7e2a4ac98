<script lang="ts">
  import { onMount } from 'svelte'
  import type { Album, AlbumPage, Sticker as AlbumSticker } from '#contract/album'
  import { pictureAddress } from '#contract/pictures'
  import Icon from '../../ui/art/Icon.svelte'
  import Sticker from '../../ui/art/Sticker.svelte'
  import Avatar from '../../ui/Avatar.svelte'
  import Screen from '../../ui/Screen.svelte'
  import Speech from '../../ui/Speech.svelte'
  import { app, bridge } from '../../state/app.svelte'
  import { attempt } from '../../state/messages.svelte'
  import { startRound } from '../../state/rounds'
  import { t } from '../../state/text.svelte'
  import { hush, narrate, say, wordLine } from '../../state/voice.svelte'
  import Page from './Page.svelte'

  /** The album opens at this sticker, or else at the next one to be earned. */
  let { sticker: opening }: { sticker?: string } = $props()

  let album = $state.raw<Album>()
  let pageId = $state<string>()
  let touched = $state.raw<AlbumSticker>()

  const page = $derived(album?.pages.find(({ id }) => id === pageId) ?? album?.pages[0])
  const nextPage = $derived(album?.pages.find(({ id }) => id === album?.next?.page))
  const next = $derived(album?.next && nextPage?.stickers[album.next.at])
  // The robot talks of the sticker that was touched, or of the nearest one on this page.
  const shown = $derived(
    touched ?? (page === nextPage ? next : page?.stickers.find(({ earned }) => !earned)),
  )
  const setup = $derived(shown?.setup ?? page?.setup)

  const countOf = ({ name, earned, stickers }: AlbumPage): string =>
    t('album.count', { page: name, earned, all: stickers.length })

  $effect(() => {
    // Another player or language has another album.
    void [app.player.id, app.overview.locale, app.overview.wordsLanguage]
    void attempt(bridge.album()).then((found) => {
      const isOpening = ({ picture, earned }: AlbumSticker): boolean =>
        earned && picture === opening
      const home = found?.pages.find(({ stickers }) => stickers.some(isOpening))
      album = found
      pageId ??= home?.id ?? found?.next?.page
      touched = home?.id === pageId ? home?.stickers.find(isOpening) : undefined
    })
  })
  onMount(() => hush)

  function turnTo(to: AlbumPage): void {
    pageId = to.id
    touched = undefined
    narrate({ text: countOf(to) })
  }

  function touch(sticker: AlbumSticker): void {
    touched = sticker
    const { word, feat } = sticker
    if (word) say(wordLine(word.text, word.language))
    else narrate({ text: feat?.name ?? t('album.find') })
  }
</script>

<Screen title={t('album.title')}>
  {#snippet extras()}
    <span class="chip who">
      <Avatar player={app.player} /><bdi class="name">{app.player.name}</bdi>
    </span>
  {/snippet}

  {#if album && page}
    <nav aria-label={t('album.pages')}>
      {#each album.pages as each (each.id)}
        <button
          class="painted"
          style:--share="{(100 * each.earned) / each.stickers.length}%"
          aria-label={countOf(each)}
          aria-current={each === page}
          title={countOf(each)}
          onclick={() => turnTo(each)}
        >
          <img src={pictureAddress(each.picture)} alt="" draggable="false" />
          {#if each.earned === each.stickers.length}
            <i><Icon name="star" fill="var(--gold)" /></i>
          {/if}
        </button>
      {/each}
    </nav>

    <Page {page} title={countOf(page)} {shown} ontouch={touch} />

    <div class="robot">
      <Speech mood={shown?.earned === false ? 'happy' : 'cheer'} size="4rem">
        <div class="said">
          {#key shown}
            {#if shown}<span class="large"><Sticker {...shown} /></span>{/if}
          {/key}
          <div class="grow" role="status">
            {#if shown?.word}
              <p class="word" lang={shown.word.language} dir="auto">{shown.word.text}</p>
            {:else if shown?.feat}
              <p><strong>{shown.feat.name}</strong></p>
            {:else if shown}
              <p><strong>{t(shown === next ? 'album.next' : 'album.find')}</strong></p>
              <p>{t('album.how')}</p>
            {:else}
              <p><strong>{next ? t('beginner.well-done') : t('album.full')}</strong></p>
            {/if}
          </div>
        </div>
      </Speech>
      {#if setup}
        <button
          class="painted play"
          aria-label={t('control.play')}
          onclick={() => startRound(setup)}
        >
          <Icon name="play" fill="var(--cream)" />
        </button>
      {/if}
    </div>
  {/if}
</Screen>

<style>
  .who {
    padding-block: 0;
    padding-left: 0;
  }

  nav {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(max(2.6rem, 100% / 14), 1fr));
    gap: 0.45rem 0.3rem;
  }

  /* Each tab fills up from below as its page does. */
  nav button.painted {
    position: relative;
    height: 2.8rem;
    padding: 0.3rem;
    background: linear-gradient(0deg, var(--green) var(--share), var(--cream) 0);
  }

  nav button[aria-current='true'] {
    box-shadow: 0 0 0 0.22rem var(--coral);
    border-width: 0.2rem;
  }

  nav img {
    height: 100%;
  }

  i {
    position: absolute;
    top: -0.5rem;
    right: -0.4rem;
    display: flex;
  }

  .robot {
    display: grid;
    grid-template-columns: 1fr auto;
    align-items: center;
    gap: var(--gap);
  }

  .said {
    --sticker: 3.8rem;
    display: flex;
    align-items: center;
    gap: var(--gap);
    min-height: var(--sticker);
    line-height: 1.2;
  }

  .large {
    animation: pop var(--glide);
  }

  .word {
    font: 700 2.2rem / 1.1 var(--letter-face);
  }

  .play {
    --paint: var(--green);
    width: 7rem;
    height: 4.2rem;
    border-radius: 2.1rem;
    font-size: 2.4rem;
  }
</style>
