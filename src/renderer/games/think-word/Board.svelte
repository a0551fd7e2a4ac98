<script lang="ts">
  import { message } from '#catalogue/message'
  import Rich from '../../ui/Rich.svelte'
  import Icon from '../../ui/art/Icon.svelte'
  import Tiles from '../../ui/Tiles.svelte'
  import { formatForeignLanguage } from '../../state/format'
  import { startRound } from '../../state/rounds'
  import type { BoardProps } from '../types'
  import TellWord from '../parts/TellWord.svelte'
  import UndoButton from '../parts/UndoButton.svelte'
  import WordStage from '../parts/WordStage.svelte'
  import Length from './Length.svelte'
  import Places from './Places.svelte'
  import { keyNote } from './remark'
  import { t } from '../../state/text.svelte'

  let { round, remark, play }: BoardProps<'think-word'> = $props()

  const playing = $derived(round.status === 'playing')
  const letter = $derived(round.asked?.label ?? '')
  const note = $derived(keyNote(round))
  const foreign = $derived(formatForeignLanguage(round.language))
  let marked = $state.raw<number[]>([])

  // Marks are cleared before the answer comes, so that those for the next letter are not lost.
  function answer(positions: number[]): void {
    marked = []
    void play({ type: 'positions', positions })
  }

  function undo(): void {
    marked = []
    void play({ type: 'undo' })
  }

  function changeLength(length: number): void {
    marked = []
    void startRound({ mode: 'think-word', length, language: round.language })
  }

  const confirm = (): unknown => marked.length > 0 && answer(marked)
  const keys = { n: () => answer([]), backspace: () => round.guesses > 0 && undo() }
</script>

<WordStage {round} {remark}>
  {#if playing}
    <p>
      <Rich text={message('think-word.mark', { letter })} />
      {#if note}<span class="soft">{note}</span>{/if}
    </p>
    <Places tiles={round.tiles} {letter} bind:marked onconfirm={confirm} {keys} />
  {:else}
    <Tiles tiles={round.tiles} language={round.language} />
    {#if round.status === 'lost'}<TellWord />{/if}
  {/if}
</WordStage>

{#if playing}
  <div class="row centred">
    <button
      class="painted large"
      style:--paint="var(--teal)"
      disabled={marked.length === 0}
      onclick={confirm}
    >
      <Icon name="tick" />{t('think-word.present')}<kbd aria-hidden="true">
        {t('play.enter-key')}
      </kbd>
    </button>
    <button class="painted large" style:--paint="var(--coral)" onclick={() => answer([])}>
      <Icon name="cross" />{t('think-word.absent')}<kbd aria-hidden="true">N</kbd>
    </button>
  </div>
{/if}
<div class="row centred">
  {#if foreign}<p class="chip">{foreign}</p>{/if}
  {#if round.guesses === 0}
    <Length length={round.tiles.length} onchange={changeLength} />
  {:else}
    <UndoButton onundo={undo} />
  {/if}
</div>

<style>
  span {
    display: block;
  }

  p :global(strong) {
    text-transform: var(--letter-case);
  }
</style>
