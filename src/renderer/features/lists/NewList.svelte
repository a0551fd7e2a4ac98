<script lang="ts">
  import { visit } from '../../state/navigation.svelte'
  import { t } from '../../state/text.svelte'
  import { ListDraft, pasted } from './draft.svelte'
  import PasteOrOpen from './file/PasteOrOpen.svelte'
  import { FileReading } from './file/reading.svelte'

  let { onsaved }: Pick<ListDraft, 'onsaved'> = $props()
</script>

<PasteOrOpen
  title={t('lists.new')}
  label={t('lists.paste')}
  example={t('lists.example')}
  formats={t('lists.drop')}
  bind:text={pasted.text}
  read={FileReading.open}
  onread={(reading) => visit({ name: 'editor', draft: new ListDraft(reading, onsaved) })}
/>
