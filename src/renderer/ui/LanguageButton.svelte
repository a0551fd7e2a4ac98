<script lang="ts">
  import Icon from './art/Icon.svelte'
  import LanguageDialog from './LanguageDialog.svelte'
  import { t } from '../state/text.svelte'

  let choosing = $state(false)
</script>

<button class="aside" onclick={() => (choosing = true)}>
  <Icon name="globe" />{t('settings.language')}
</button>

{#if choosing}
  <LanguageDialog onclose={() => (choosing = false)} />
{/if}
