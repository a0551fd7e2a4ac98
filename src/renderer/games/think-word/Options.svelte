<script lang="ts">
  import Stepper from '../../components/Stepper.svelte'
  import { app, change } from '../../state/app.svelte'

  let { length, onchange }: { length?: number; onchange?: (length: number) => void } = $props()

  function choose(wordLength: number): void {
    change({ wordLength })
    onchange?.(wordLength)
  }
</script>

<div class="row">
  <span class="label">My word has</span>
  <Stepper
    noun="letter"
    value={length ?? app.settings.wordLength}
    span={app.rules.thinkWord.lengths}
    onchange={choose}
  />
</div>
