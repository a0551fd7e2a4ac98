<script lang="ts">
  import TextField from '../../ui/TextField.svelte'
  import { t } from '../../state/text.svelte'

  interface Props {
    label: string
    value: string
    onchange: (value: string) => void
  }
  let { label, value, onchange }: Props = $props()
</script>

<TextField
  {label}
  placeholder={t('secret.no-peeking')}
  bind:value={() => value, onchange}
  masked
  focused
  maxlength={100}
/>
