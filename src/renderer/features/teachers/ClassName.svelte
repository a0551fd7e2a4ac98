<script lang="ts">
  import { GROUP_LENGTH } from '#contract/class'
  import { bridge } from '../../state/app.svelte'
  import { attempt } from '../../state/messages.svelte'
  import { t } from '../../state/text.svelte'

  let name = $state('')

  async function read(): Promise<void> {
    name = (await attempt(bridge.classroom()))?.name ?? ''
  }
  void read()
</script>

<label class="row">
  {t('class.name')}
  <input
    size="6"
    dir="auto"
    maxlength={GROUP_LENGTH}
    bind:value={name}
    onchange={() => attempt(bridge.nameClass(name)).then(read)}
  />
</label>
