<script lang="ts">
  import Icon from '../../ui/art/Icon.svelte'
  import { shortcuts } from '../../state/keys'
  import { t } from '../../state/text.svelte'

  let { disabled = false, onundo }: { disabled?: boolean; onundo: () => void } = $props()
</script>

<svelte:window onkeydown={shortcuts(() => (disabled ? {} : { backspace: onundo }))} />

<button {disabled} onclick={onundo}><Icon name="undo" />{t('play.undo')}</button>
