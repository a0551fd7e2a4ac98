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
    flex: none;
    flex-direction: column;
    gap: 0;
    margin: -0.3rem 0 0 -0.6rem;
    padding: 0.2rem;
    font-size: 0.95rem;
  }

  span {
    font-size: min(3.2rem, 7cqw);
  }

  .big span {
    font-size: min(4.4rem, 9cqw);
  }
</style>
