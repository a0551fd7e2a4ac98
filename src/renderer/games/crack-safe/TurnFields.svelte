<script lang="ts">
  import Picker from '../parts/safe/Picker.svelte'
  import type { TurnProps } from '../types'

  let { setup, secret, onchange }: TurnProps<'crack-safe'> = $props()
</script>

<Picker
  level={setup.level ?? 'classic'}
  value={secret.text}
  onchange={(text) => onchange({ text })}
  secret
/>
