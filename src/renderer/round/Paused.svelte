<script lang="ts">
  import Icon from '../art/Icon.svelte'
  import Empty from '../components/Empty.svelte'
  import { bridge } from '../state/app.svelte'
  import { takeFocus } from '../state/keys'
  import { syncRound } from '../state/rounds'
</script>

<section class="card stack grow">
  <Empty text="Paused. The clock has stopped, and the board is hidden.">
    <button class="painted large" onclick={() => syncRound(bridge.resume())} {@attach takeFocus}>
      <Icon name="play" />Carry on
    </button>
  </Empty>
</section>
