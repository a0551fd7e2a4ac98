<script lang="ts">
  import { LAYOUTS, ZOOM_LIMITS } from '#contract/settings'
  import Icon from '../art/Icon.svelte'
  import Backups from '../components/Backups.svelte'
  import Choice from '../components/Choice.svelte'
  import Screen from '../components/Screen.svelte'
  import Switch from '../components/Switch.svelte'
  import PictureChoice from '../games/PictureChoice.svelte'
  import { app, change } from '../state/app.svelte'
  import { visit } from '../state/navigation.svelte'
  import { playTune } from '../state/sound'

  const { min, max, step } = ZOOM_LIMITS
  const ZOOMS = Array.from({ length: (max - min) / step + 1 }, (_, at) => min + at * step)

  function setVolume(volume: number): void {
    change({ volume, muted: false })
    playTune('hit')
  }
</script>

<Screen title="Settings">
  <div class="columns grow">
    <section class="card stack">
      <h2>Look</h2>
      <Choice
        legend="Theme"
        options={[
          { value: 'system', label: 'Like my computer' },
          { value: 'light', label: 'Light' },
          { value: 'dark', label: 'Dark' },
        ]}
        value={app.settings.theme}
        onchange={(theme) => change({ theme })}
      />
      <Choice
        legend="On-screen letters"
        options={LAYOUTS.map((value) => ({ value, label: value.toUpperCase() }))}
        value={app.settings.layout}
        onchange={(layout) => change({ layout })}
      />
      <PictureChoice />
      <Choice
        legend="Zoom"
        options={ZOOMS.map((value) => ({ value, label: `${value * 100}%` }))}
        value={app.settings.zoom}
        onchange={(zoom) => change({ zoom })}
      />
    </section>
    <div class="stack">
      <section class="card stack">
        <h2>Sound</h2>
        <Switch label="Mute" checked={app.settings.muted} onchange={(muted) => change({ muted })} />
        <label class="row">
          <span class="label">Volume</span>
          <input
            class="grow"
            type="range"
            max="1"
            step="0.1"
            value={app.settings.volume}
            onchange={(event) => setVolume(event.currentTarget.valueAsNumber)}
          />
        </label>
      </section>
      <section class="card stack grow"><Backups /></section>
    </div>
  </div>
  <div class="row centred">
    <button onclick={() => visit({ name: 'players' })}><Icon name="people" />Players</button>
    <button onclick={() => (app.showingShortcuts = true)}><Icon name="keyboard" />Shortcuts</button>
    <button onclick={() => visit({ name: 'about' })}><Icon name="book" />About</button>
  </div>
</Screen>
