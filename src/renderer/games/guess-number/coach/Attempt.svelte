<script lang="ts">
  import { valueAt } from '#contract/range'
  import NumberEntry from '../../parts/numbers/NumberEntry.svelte'
  import NumberLine from '../../parts/numbers/NumberLine.svelte'
  import type { AttemptProps } from '../../types'

  let { position, onguess }: AttemptProps<'guess-number'> = $props()
</script>

<NumberLine
  range={{ ...position.range, ...position.before }}
  possible={position.before}
  fitting={position.lie?.before}
  onpick={(value) => onguess(String(valueAt(position.range, value)))}
/>
<NumberEntry range={position.range} {onguess} />
