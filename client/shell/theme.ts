import { createSystem, defaultBaseConfig, defineConfig } from '@chakra-ui/react';
import { defaultThemeConfig } from '@chakra-ui/react/theme';

const FONT = "'Pretendard Variable', system-ui, sans-serif";
const byMode = (light: string, dark: string): { value: { _light: string; _dark: string } } => ({
  value: { _light: light, _dark: dark },
});

const TOUCH = '@media (pointer: coarse), (max-width: 30em)';
/** The least that a finger can hit. */
const FINGER = '44px';
/** For `css`, on what holds links and buttons that are small for a mouse. */
export const FINGER_SIZED = { [TOUCH]: { '& :is(a, button)': { minWidth: FINGER, minHeight: FINGER } } };

const FIELD = { bg: 'bg.panel', borderColor: 'border.emphasized' };

const config = defineConfig({
  globalCss: {
    html: { colorPalette: 'accent', scrollPaddingTop: '20' },
    '*': { fontFeatureSettings: 'normal' },
    '*, *::before, *::after': {
      // Not none, since a dialog closes when its animation ends.
      _motionReduce: { animationDuration: '1ms !important', animationIterationCount: '1 !important' },
    },
    // Users' titles and file names can be one long word.
    ':is(h1, h2, h3, p, dd), :is(h1, h2, h3, p, dd) *': { overflowWrap: 'anywhere' },
    '[data-scope=slider][data-part=thumb]': {
      [TOUCH]: { _before: { content: '""', position: 'absolute', inset: `calc(50% - ${FINGER} / 2)` } },
    },
    // iOS zooms the page in on a field with smaller letters.
    ':is(input, textarea, select)': { '@media (pointer: coarse)': { fontSize: 'max(16px, 1em) !important' } },
    body: {
      bg: 'bg.canvas',
      wordBreak: 'keep-all',

      fontVariantNumeric: 'tabular-nums',
      letterSpacing: '-0.01em',
    },
  },
  theme: {
    tokens: {
      fonts: { heading: { value: FONT }, body: { value: FONT } },
      sizes: { page: { value: '72rem' } },
    },
    semanticTokens: {
      radii: { l1: { value: '0.375rem' }, l2: { value: '0.5rem' }, l3: { value: '0.875rem' } },
      colors: {
        accent: {
          solid: byMode('#0a756b', '#4fd6c2'),
          contrast: byMode('#ffffff', '#04211d'),
          fg: byMode('#096b62', '#63dcca'),
          subtle: byMode('#e8f5f2', '#112826'),
          muted: byMode('#d0ebe6', '#173a36'),
          emphasized: byMode('#a9dad2', '#20544d'),
          border: byMode('#a9dad2', '#20544d'),
          focusRing: byMode('#0a756b', '#4fd6c2'),
        },
        orange: { subtle: byMode('#fdf1df', '#2e2515'), fg: byMode('#93480a', '#f5c06b') },
        gray: {
          subtle: byMode('#eef0f1', '#22282c'),
          muted: byMode('#e2e6e8', '#2b3237'),
          border: byMode('#dbe0e3', '#31393f'),
        },
        bg: {
          DEFAULT: byMode('#ffffff', '#0d1012'),
          canvas: byMode('#f7f8f8', '#0d1012'),
          panel: byMode('#ffffff', '#15191c'),
          subtle: byMode('#f7f8f8', '#111517'),
          muted: byMode('#eef0f1', '#1e2327'),
          emphasized: byMode('#e0e4e6', '#2b3237'),
          warning: byMode('#fdf1df', '#2e2515'),
        },
        fg: {
          DEFAULT: byMode('#14191c', '#edf0f1'),
          muted: byMode('#525c63', '#a3adb3'),
          subtle: byMode('#646e75', '#8d979e'),
          error: byMode('#b42318', '#fda29b'),
          warning: byMode('#93480a', '#f5c06b'),
        },
        border: { DEFAULT: byMode('#e2e6e8', '#262c31'), emphasized: byMode('#c6cdd1', '#3c454b') },
        /** What is drawn beside the accent in waveforms and charts. */
        plot: {
          idle: byMode('#b4bcc1', '#4a545b'),
          neutral: byMode('#7d888f', '#8d979e'),
          goal: byMode('#b7791f', '#e5b566'),
        },
      },
    },
    layerStyles: {
      panel: { value: { bg: 'bg.panel', borderWidth: '1px', borderRadius: 'l3' } },
    },
    recipes: {
      button: { base: { fontWeight: 'semibold' } },
      heading: { base: { letterSpacing: '-0.025em' } },
      input: { variants: { variant: { outline: FIELD } } },
      textarea: { variants: { variant: { outline: FIELD } } },
    },
    slotRecipes: {
      slider: {
        slots: ['root', 'control', 'thumb'],
        base: { root: { [TOUCH]: { '--slider-thumb-size': '28px !important' } }, control: { [TOUCH]: { py: '2' } } },
      },
      // In the dark, a shadow alone does not part a menu from the panel under it.
      menu: { slots: ['content'], base: { content: { borderWidth: '1px', borderColor: 'border.emphasized' } } },
      progress: {
        slots: ['range'],
        // Held still, the sliding bar would read as half done.
        base: { range: { _indeterminate: { _motionReduce: { minWidth: 'full', opacity: 0.25 } } } },
      },
      nativeSelect: { slots: ['root', 'field', 'indicator'], variants: { variant: { outline: { field: FIELD } } } },
    },
  },
});

// `defaultConfig` is these two, but importing it also builds a whole system that nothing uses.
export const theme = createSystem(defaultBaseConfig, defaultThemeConfig, config);
