<script lang="ts">
  import type { SafeStep } from '#contract/games/crack-safe'
  import Combination from '../../parts/safe/Combination.svelte'

  let { step }: { step: SafeStep } = $props()
</script>

<Combination level={step.position.level} text={step.guess} />
