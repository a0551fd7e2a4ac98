<script lang="ts">
  import { ICONS, type IconName } from './icons'

  let { name, fill = 'none' }: { name: IconName; fill?: string } = $props()
</script>

<svg viewBox="0 0 24 24" aria-hidden="true"><path d={ICONS[name]} {fill} /></svg>

<style>
  svg {
    flex: none;
    width: 1.15em;
    height: 1.15em;
    stroke: currentColor;
    stroke-width: 2.3;
    stroke-linecap: round;
    stroke-linejoin: round;
  }
</style>
