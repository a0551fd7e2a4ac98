<script lang="ts">
  import NumberEntry from '../../../ui/NumberEntry.svelte'
  import NumberLine from '../../../ui/NumberLine.svelte'
  import type { AttemptProps } from '../../types'

  let { position, onguess }: AttemptProps<'guess-number'> = $props()
</script>

<NumberLine
  range={position.before}
  possible={position.before}
  fitting={position.lie?.before}
  onpick={(value) => onguess(String(value))}
/>
<NumberEntry {onguess} />
