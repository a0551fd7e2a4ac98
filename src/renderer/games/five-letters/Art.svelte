<svelte:options namespace="svg" />

<script lang="ts">
  import { t } from '../../state/text.svelte'
  import RowArt from '../parts/five/RowArt.svelte'
</script>

<g transform="translate(5 8)">
  <RowArt marks={['absent', 'elsewhere', 'absent', 'absent', 'elsewhere']} />
</g>
<g transform="translate(5 43)">
  <RowArt marks={['here', 'absent', 'elsewhere', 'here', 'absent']} />
</g>
<g transform="translate(5 78)">
  <RowArt marks={Array(5).fill('here')} letters={[...t('five-letters.art')]} />
</g>
