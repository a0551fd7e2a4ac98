<script lang="ts">
  import Icon from '../../ui/art/Icon.svelte'
  import { t } from '../../state/text.svelte'

  let { onclick }: { onclick: () => void } = $props()
</script>

<!-- A beginner's hint, which looks the same in every game. Its size follows the font's. -->
<button class="painted" aria-label={t('play.hint')} {onclick}>
  <Icon name="bulb" fill="var(--cream)" />
</button>

<style>
  button {
    width: 2em;
    height: 2em;
    min-height: 0;
    padding: 0;
    border-radius: 50%;
    font-size: 2.3em;
  }
</style>
