/** Each task is `(input, options: TaskOptions) => Promise<output>`, in plain data, and is loaded only when it runs. */
export const AUDIO_TASKS = {
  inspect: async () => (await import('./inspect.js')).inspect,
  profile: async () => (await import('./inspect.js')).profileFile,
  surveyRing: async () => (await import('./ring-tasks.js')).surveyRing,
  spoolRing: async () => (await import('./ring-tasks.js')).spoolRing,
  chainRing: async () => (await import('./ring-tasks.js')).chainRing,
  master: async () => (await import('./master.js')).master,
  playbackCopy: async () => (await import('./playback-copy.js')).playbackCopy,
  demoSong: async () => (await import('./demo-song.js')).demoSong,
  fx: async () => (await import('./fx.js')).fx,
  proMaster: async () => (await import('./pro-master.js')).proMaster,
  proMasterPlan: async () => (await import('./pro-master.js')).proMasterPlan,
  survey: async () => (await import('./automix.js')).survey,
  planMix: async () => (await import('./automix.js')).planMix,
  mixingChain: async () => (await import('./automix.js')).mixingChain,
  importPreset: async () => (await import('./presets/import-preset.js')).importPreset,
  submix: async () => (await import('./submix.js')).submix,
  renderProject: async () => (await import('./render-project.js')).renderProject,
  separateSegments: async () => (await import('./separation/separate-segments.js')).separateSegments,
  stems: async () => (await import('./separation/write-stems.js')).writeStems,
};

export type AudioTaskName = keyof typeof AUDIO_TASKS;
type Task<Name extends AudioTaskName> = Awaited<ReturnType<(typeof AUDIO_TASKS)[Name]>>;
export type AudioTaskInput<Name extends AudioTaskName> = Parameters<Task<Name>>[0];
export type AudioTaskOutput<Name extends AudioTaskName> = Awaited<ReturnType<Task<Name>>>;
