<script lang="ts">
  import { LAYOUTS, LETTER_CASES, PICTURES, THEMES, ZOOM_LIMITS } from '#contract/settings'
  import Icon from '../../ui/art/Icon.svelte'
  import Backups from './Backups.svelte'
  import Choice from '../../ui/Choice.svelte'
  import LanguageButton from '../../ui/LanguageButton.svelte'
  import Screen from '../../ui/Screen.svelte'
  import Switch from '../../ui/Switch.svelte'
  import VoiceChoice from './VoiceChoice.svelte'
  import { app, change } from '../../state/app.svelte'
  import { visit } from '../../state/navigation.svelte'
  import { playTune } from '../../state/sound'
  import { formatNumber, t } from '../../state/text.svelte'

  const { min, max, step } = ZOOM_LIMITS
  const ZOOMS = Array.from({ length: (max - min) / step + 1 }, (_, at) => min + at * step)

  function setVolume(volume: number): void {
    change({ volume, muted: false })
    playTune('hit')
  }
</script>

<Screen title={t('settings.title')}>
  {#snippet extras()}<LanguageButton />{/snippet}

  <div class="columns grow">
    <section class="card stack">
      <h2>{t('settings.look')}</h2>
      <Choice
        legend={t('settings.theme')}
        options={THEMES.map((value) => ({ value, label: t(`settings.${value}`) }))}
        value={app.settings.theme}
        onchange={(theme) => change({ theme })}
      />
      <Choice
        legend={t('settings.layout')}
        options={LAYOUTS.map((value) => ({ value, label: t(`settings.${value}`) }))}
        value={app.settings.layout}
        onchange={(layout) => change({ layout })}
      />
      <Choice
        legend={t('lives-picture.title')}
        options={PICTURES.map((value) => ({ value, label: t(`lives-picture.${value}`) }))}
        value={app.settings.picture}
        onchange={(picture) => change({ picture })}
      />
      <Choice
        legend={t('letter-case.title')}
        options={LETTER_CASES.map((value) => ({ value, label: t(`letter-case.${value}`) }))}
        value={app.settings.letters}
        onchange={(letters) => change({ letters })}
      />
      <label class="row">
        <span class="label">{t('settings.zoom')}</span>
        <select bind:value={() => app.settings.zoom, (zoom) => change({ zoom })}>
          {#each ZOOMS as value (value)}
            <option {value}>{formatNumber(value, { style: 'percent' })}</option>
          {/each}
        </select>
      </label>
    </section>
    <div class="stack">
      <section class="card stack">
        <h2>{t('settings.sound')}</h2>
        <Switch
          label={t('settings.mute')}
          checked={app.settings.muted}
          onchange={(muted) => change({ muted })}
        />
        <label class="row">
          <span class="label">{t('settings.volume')}</span>
          <input
            class="grow"
            type="range"
            max="1"
            step="0.1"
            value={app.settings.volume}
            onchange={(event) => setVolume(event.currentTarget.valueAsNumber)}
          />
        </label>
        <VoiceChoice />
      </section>
      <section class="card stack grow"><Backups /></section>
    </div>
  </div>
  <div class="row centred">
    <button onclick={() => visit({ name: 'players' })}>
      <Icon name="people" />{t('settings.players')}
    </button>
    <button onclick={() => (app.showingShortcuts = true)}>
      <Icon name="keyboard" />{t('settings.shortcuts')}
    </button>
    <button onclick={() => visit({ name: 'about' })}><Icon name="book" />{t('about.title')}</button>
  </div>
</Screen>

<style>
  section {
    --space: 0.5rem;
    padding-block: 0.7rem;
  }
</style>
