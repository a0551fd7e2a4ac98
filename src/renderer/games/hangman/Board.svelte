<script lang="ts">
  import type { Key } from '#contract/words'
  import Icon from '../../ui/art/Icon.svelte'
  import Keyboard from '../../ui/Keyboard.svelte'
  import LetterCatcher from '../../ui/LetterCatcher.svelte'
  import Tiles from '../../ui/Tiles.svelte'
  import HelpButtons from '../parts/HelpButtons.svelte'
  import type { BoardProps } from '../types'
  import WordStage from '../parts/WordStage.svelte'
  import Dodges from './Dodges.svelte'
  import WholeWord from './WholeWord.svelte'
  import { t } from '../../state/text.svelte'

  let { round, remark, play }: BoardProps<'hangman'> = $props()
  let spelling = $state(false)

  const playing = $derived(round.status === 'playing')
  const source = $derived.by(() => {
    const { subtitle, list, clock, setup } = round
    if (!list || clock) return subtitle
    if (setup.mode === 'hangman' && setup.missed)
      return t('hangman.list-missed', { list: subtitle })
    return t('hangman.list-position', { list: subtitle, position: list.position, size: list.size })
  })
  const guess = (text: string): ReturnType<typeof play> => play({ type: 'guess', text })
  const press = (key: Key): unknown => guess(key.key)

  $effect(() => {
    if (!playing) spelling = false
  })
</script>

<WordStage {round} {remark} horns={round.evil}>
  <div class={['puzzle', { playing }]}>
    {#if round.picture}<img
        class="word-picture"
        src={round.picture}
        alt={t('words.picture')}
        draggable="false"
      />{/if}
    <div class="stack centred grow">
      {#if round.categoryOnOffer}
        <button class="aside category" onclick={() => play({ type: 'category' })}>
          <Icon name="eye" />{t('hangman.show-category')}
        </button>
      {:else}
        <p class="chip painted" style:--paint="var(--violet)">
          {#if round.list}{source}{:else}<bdi>{source}</bdi>{/if}
        </p>
      {/if}
      <Tiles tiles={round.tiles} language={round.language} direction={round.direction} />
      {#if round.dodges?.length}
        <Dodges dodges={round.dodges} />
      {:else if round.clue}
        <p class={['clue', { long: round.clue.length > 60 }]} dir="auto">{round.clue}</p>
      {/if}
    </div>
  </div>
</WordStage>

{#if playing && spelling}
  <WholeWord {round} onguess={guess} onclose={() => (spelling = false)} />
{:else if playing}
  <div class="row centred actions">
    <LetterCatcher onletter={guess} onenter={() => (spelling = true)} />
    {#if round.clueOnOffer}
      <button class="quiet" onclick={() => play({ type: 'clue' })}>
        <Icon name="speech" />{t('hangman.clue')}
        {#if (round.ranked || round.inMatch) && !round.clock}
          <small class="soft">
            {t('hangman.clue-cost', { share: round.clueCost / 100 })}
          </small>
        {/if}
      </button>
    {/if}
    <button class="quiet" onclick={() => (spelling = true)}>
      <Icon name="pencil" />{t('hangman.whole-word')}
    </button>
    <HelpButtons {round} {play} />
  </div>
  <Keyboard
    keys={round.keys}
    language={round.language}
    suggested={round.suggestion}
    onpress={press}
  />
{/if}

<style>
  .puzzle {
    display: flex;
    align-items: center;
    gap: var(--gap);
    width: 100%;
  }

  .puzzle .stack {
    --space: clamp(0.5rem, 2.5vh, 1.6rem);
    min-width: 0;
  }

  img {
    width: min(7rem, 22%);
    padding: 0.5rem;
    animation: pop var(--glide);
  }

  .playing img {
    width: min(11rem, 28%);
  }

  /* The shape of the chip that takes its place. */
  button.category {
    align-self: center;
    min-height: 0;
    padding-block: 0.1rem;
    border-radius: 1rem;
  }

  .clue {
    font-size: var(--clue, 1.2rem);
    overflow-wrap: anywhere;
  }

  .puzzle:has(.long) {
    --tile: 1.5rem;
  }

  .long {
    font-size: 0.95rem;
    line-height: 1.2;
  }

  .actions {
    margin-block: -0.45rem;
  }
</style>
