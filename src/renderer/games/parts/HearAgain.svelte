<script lang="ts">
  import Icon from '../../ui/art/Icon.svelte'
  import { t } from '../../state/text.svelte'
  import { hasVoice, isMuted, say, type Line } from '../../state/voice.svelte'

  let { lines }: { lines: Line[] } = $props()
</script>

{#if !isMuted() && lines.some(({ language }) => hasVoice(language))}
  <button
    type="button"
    class="painted"
    aria-label={t('voice.again')}
    title={t('voice.again')}
    onclick={() => say(...lines)}
  >
    <Icon name="ear" />
  </button>
{/if}

<style>
  button {
    --paint: var(--blue);
    flex: none;
    width: 2.9rem;
    height: 2.9rem;
    padding: 0;
    border-radius: 50%;
  }
</style>
