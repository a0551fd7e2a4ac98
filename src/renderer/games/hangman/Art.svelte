<svelte:options namespace="svg" />

<script lang="ts">
  import { tiles } from '../../ui/art/Pieces.svelte'
  import { t } from '../../state/text.svelte'
</script>

<circle cx="79" cy="22" r="13" fill="var(--gold)" />
<path d="M79 35v18l-11 15M79 53l11 15M79 43L60 32M79 43l19-11" stroke-width="4" />
<path d="M74 19v1M84 19v1M74 26q5 4 10 0" stroke-width="2.5" />
{@render tiles([...t('hangman.art')].map((letter) => letter.replace('_', '')))}
