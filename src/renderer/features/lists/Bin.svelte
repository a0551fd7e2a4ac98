<script lang="ts">
  import type { WordListSummary } from '#contract/word-lists'
  import Icon from '../../ui/art/Icon.svelte'
  import Confirm from '../../ui/Confirm.svelte'
  import Dialog from '../../ui/Dialog.svelte'
  import { t } from '../../state/text.svelte'
  import ListLine from './ListLine.svelte'

  interface Props {
    lists: WordListSummary[]
    onputback: (id: string) => void
    onempty: () => void
  }
  let { lists, onputback, onempty }: Props = $props()
  let showing = $state<'lists' | 'question'>()
</script>

<button class="quiet" onclick={() => (showing = 'lists')}>
  <Icon name="bin" />{t('lists.bin', { count: lists.length })}
</button>

{#if showing === 'lists'}
  <Dialog title={t('lists.bin.title')} onclose={() => (showing = undefined)}>
    <p>{t('lists.bin.detail')}</p>
    <ul class="stack bare">
      {#each lists as { id, name, size } (id)}
        <ListLine {name} detail={t('lists.size', { count: size })}>
          <button
            aria-label={t('lists.bin.put-back-named', { name })}
            onclick={(event) => event.detail < 2 && onputback(id)}
          >
            <Icon name="undo" />{t('lists.bin.put-back')}
          </button>
        </ListLine>
      {/each}
    </ul>
    <div class="row">
      <button onclick={() => (showing = 'question')}>
        <Icon name="bin" />{t('lists.bin.empty')}
      </button>
    </div>
  </Dialog>
{:else if showing === 'question'}
  <Confirm
    title={t('lists.bin.empty-title')}
    detail={t('lists.bin.empty-detail')}
    action={t('lists.bin.empty')}
    onconfirm={onempty}
    onclose={() => (showing = undefined)}
  />
{/if}

<style>
  ul {
    --space: 0.6rem;

    max-height: 45vh;
    padding: 0.4rem;
    overflow-y: auto;
  }
</style>
