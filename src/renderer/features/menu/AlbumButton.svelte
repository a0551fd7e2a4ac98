<script lang="ts">
  import AlbumCover from '../../ui/art/AlbumCover.svelte'
  import { isBeginner } from '../../state/app.svelte'
  import { visit } from '../../state/navigation.svelte'
  import { t } from '../../state/text.svelte'
</script>

<button class={['quiet', { big: isBeginner() }]} onclick={() => visit({ name: 'album' })}>
  <span><AlbumCover /></span>{t('album.title')}
</button>

<style>
  button.quiet {
    display: flex;
    flex-direction: column;
    margin-top: var(--gap-s);
    gap: 0;
    padding: 0.4rem 0.5rem;
  }

  span {
    font-size: 3.4rem;
  }

  .big span {
    font-size: 6rem;
  }
</style>
