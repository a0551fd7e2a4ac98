<script lang="ts">
  import Icon from '../../ui/art/Icon.svelte'
  import Dialog from '../../ui/Dialog.svelte'
  import { startGame } from '../../state/rounds'
  import { t } from '../../state/text.svelte'
  import type { ViewOf } from '../types'
  import Options from './Options.svelte'

  let { round }: { round: ViewOf<'spell'> } = $props()
  let choosing = $state(false)

  function play(): void {
    choosing = false
    void startGame(round.mode)
  }
</script>

<div class="place">
  {#if round.test}
    {const { answered, size } = $derived(round.test)}
    <span class="chip"><Icon name="pencil" />{t('spelling-test.title')}</span>
    <bdi class="name">{round.subtitle}</bdi>
    <progress
      value={answered}
      max={size}
      aria-label={t('spelling-test.answered', { count: answered, total: size })}
    ></progress>
  {:else}
    <button class="quiet" title={t('spell.other-list')} onclick={() => (choosing = true)}>
      <Icon name="book" /><bdi class="name">{round.subtitle}</bdi>
    </button>
  {/if}
  {#if round.list && !round.test}
    {const { position, size, mastered } = $derived(round.list)}
    <progress value={position} max={size} aria-label={t('spell.position', { position, size })}
    ></progress>
    <span class="chip">
      <Icon name="star" fill="var(--gold)" />{t('progress.mastered', { mastered, size })}
    </span>
  {/if}
</div>

{#if choosing}
  <Dialog title={t('spell.other-list')} onclose={() => (choosing = false)}>
    <Options />
    <button class="painted large" data-first onclick={play}>
      <Icon name="play" />{t('control.play')}
    </button>
  </Dialog>
{/if}

<style>
  .place {
    display: flex;
    align-items: center;
    gap: var(--gap);
  }

  .name {
    max-width: 14rem;
  }

  progress {
    flex: 1;
    min-width: 3rem;
    height: 0.8rem;
  }
</style>
