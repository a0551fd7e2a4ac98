<script lang="ts">
  import Icon from './art/Icon.svelte'
  import { loadBeyondMenu } from '../loading.svelte'
  import { t } from '../state/text.svelte'

  let choosing = $state(false)
</script>

<button class="aside" onclick={() => (choosing = true)}>
  <Icon name="globe" />{t('settings.language')}
</button>

{#if choosing}
  {#await loadBeyondMenu() then { LanguageDialog }}
    <LanguageDialog onclose={() => (choosing = false)} />
  {/await}
{/if}
