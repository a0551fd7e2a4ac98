<script lang="ts">
  import Speech from '../components/Speech.svelte'
  import type { Remark } from './types'

  interface Props {
    remark: Remark
    large?: boolean
    horns?: boolean
  }
  let { remark, large = false, horns }: Props = $props()
</script>

<div class={['says', { large }]}>
  <Speech mood={remark.mood} size={large ? '6rem' : '4.4rem'} {horns}>
    <h2>{remark.headline}</h2>
    <p>{remark.detail}</p>
  </Speech>
</div>

<style>
  .says {
    width: 100%;
    max-width: 40rem;
    margin-inline: auto;
  }

  .large h2 {
    font-size: 2rem;
  }
</style>
