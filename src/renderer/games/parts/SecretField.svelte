<script lang="ts">
  import TextField from '../../ui/TextField.svelte'
  import { t } from '../../state/text.svelte'

  interface Props {
    label: string
    value: string
    numeric?: boolean
    onchange: (value: string) => void
  }
  let { label, value, numeric, onchange }: Props = $props()
</script>

<TextField
  {label}
  {numeric}
  placeholder={t('secret.no-peeking')}
  bind:value={() => value, onchange}
  masked
  focused
  maxlength={100}
/>
