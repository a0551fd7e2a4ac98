<script lang="ts">
  import { t } from '../../state/text.svelte'

  /** The value is empty for all groups. */
  let { groups, value = $bindable() }: { groups: string[]; value: string } = $props()
</script>

<select aria-label={t('report.column.group')} bind:value>
  <option value="">{t('report.all-groups')}</option>
  {#each groups as name (name)}<option value={name} dir="auto" translate="no">{name}</option>{/each}
</select>

<style>
  select {
    max-width: 11rem;
  }
</style>
