<script lang="ts">
  import { t } from '../../../state/text.svelte'
  import Peg from './Peg.svelte'
</script>

<p class="row centred soft" aria-hidden="true">
  <span><Peg mark="here" />{t('safe.right-place')}</span>
  <span><Peg mark="elsewhere" />{t('safe.wrong-place')}</span>
</p>

<style>
  p {
    gap: 0 0.95em;
    font-size: min(0.95rem, 0.9em);
  }

  span {
    display: flex;
    align-items: center;
    gap: 0.3em;
  }

  span :global(svg) {
    font-size: 1.3em;
  }
</style>
