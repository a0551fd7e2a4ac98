<script lang="ts">
  import { currentRoute } from './state/navigation.svelte'
  import { holdKeysDuring } from './held-keys'
  import { loadBeyondMenu, screenFor } from './loading.svelte'
  import Menu from './features/menu/Menu.svelte'

  const route = $derived(currentRoute())
  const Screen = $derived(route.name === 'menu' ? undefined : screenFor(route.name))

  $effect.pre(() => {
    if (route.name !== 'menu' && !Screen) void holdKeysDuring(loadBeyondMenu())
  })
</script>

<!-- The menu stays until the other screens have loaded. -->
{#if Screen}
  {#key route}<Screen {...route} />{/key}
{:else}
  <Menu />
{/if}
