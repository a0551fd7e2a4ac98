<script lang="ts">
  import { currentRoute } from '../state/navigation.svelte'
  import { loadedScreens, loadScreen } from '.'
  import { holdKeysDuring } from './held-keys'

  // Until the next screen has loaded, the last one stays.
  let lastDrawn = currentRoute()
  const route = $derived.by(() => {
    if (loadedScreens.has(currentRoute().name)) lastDrawn = currentRoute()
    return lastDrawn
  })
  const Screen = $derived(loadedScreens.get(route.name))

  $effect.pre(() => {
    const { name } = currentRoute()
    if (!loadedScreens.has(name)) void holdKeysDuring(loadScreen(name))
  })
</script>

{#key route}
  <Screen {...route} />
{/key}
