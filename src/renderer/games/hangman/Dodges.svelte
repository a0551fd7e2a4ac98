<script lang="ts">
  import type { HangmanView } from '#contract/games/hangman'
  import Icon from '../../ui/art/Icon.svelte'
  import Dialog from '../../ui/Dialog.svelte'
  import { formatNumber, t } from '../../state/text.svelte'

  let { dodges }: { dodges: NonNullable<HangmanView['dodges']> } = $props()
  let open = $state(false)

  const words = $derived(
    dodges.map(({ word }) => word).filter((word, at, all) => word !== all[at - 1]),
  )
</script>

<button class="quiet" onclick={() => (open = true)}>
  <Icon name="lens" />{t('hangman.dodges-trail', {
    words: (words.length > 4 ? '… ' : '') + words.slice(-4).join(' › '),
  })}
</button>

{#if open}
  <Dialog title={t('hangman.dodges')} onclose={() => (open = false)}>
    <!-- svelte-ignore a11y_no_noninteractive_tabindex -->
    <table tabindex="0">
      <thead>
        <tr>
          <th scope="col">{t('hangman.dodges.tried')}</th>
          <th scope="col">{t('hangman.dodges.said')}</th>
          <th scope="col">{t('hangman.dodges.left')}</th>
          <th scope="col">{t('hangman.dodges.example')}</th>
        </tr>
      </thead>
      <tbody>
        {#each dodges as { guess, found, fits, word }, at (at)}
          <tr>
            <th scope="row"><bdi>{guess}</bdi></th>
            <td>{t(found > 0 ? 'hangman.dodges.yes' : 'hangman.dodges.no')}</td>
            <td>{formatNumber(fits)}</td>
            <td><bdi>{word}</bdi></td>
          </tr>
        {/each}
      </tbody>
    </table>
  </Dialog>
{/if}
