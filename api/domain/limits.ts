import { MAX_PAGE_SIZE } from './paging.js';
import type { Settings } from './settings.js';

/** What one request may hold. A test holds docs/api.md to this table and the next. */
export const REQUEST_LIMITS = {
  bodyBytes: 2 ** 20,
  socketMessageBytes: 65_536,
  documentLength: 32_768,
  documentTokens: 2000,
  /** Of braces and square brackets, which the parser follows on the stack. */
  nesting: 64,
  selections: 1000,
  /** Comparing the fields of one name with each other takes quadratic time. */
  repeats: 100,
  /** The standard introspection query needs 15. */
  depth: 20,
  aliases: 30,
  cost: 50_000,
  pageSize: MAX_PAGE_SIZE,
  /** A notice of 20,000 syllables is three times as long until it is composed. */
  textLength: 65_536,
  listLength: 256,
  inputDepth: 16,
} as const;

export type RequestLimit = keyof typeof REQUEST_LIMITS;

/** An office or a mobile carrier puts many users behind one address. */
const CALLERS_PER_ADDRESS = 5;

type CallerLimit =
  | 'requestsPerMinute'
  | 'addressRequestsPerMinute'
  | 'uploadsPerMinute'
  | 'uploadsAtOnce'
  | 'uploadMb'
  | 'sockets'
  | 'subscriptions'
  | 'queuedJobs'
  | 'projects'
  | 'mixes'
  | 'userStorageMb'
  | 'visitorStorageMb'
  | 'userWorkMinutes'
  | 'visitorWorkMinutes'
  | 'renderMb'
  | 'renderHours';

/** What one caller may use. A caller is a user, or else every visitor of one address. */
export const callerLimitsOf = (settings: Settings): Record<CallerLimit, number> => ({
  requestsPerMinute: settings.ULLIM_REQUESTS_PER_MINUTE,
  addressRequestsPerMinute: CALLERS_PER_ADDRESS * settings.ULLIM_REQUESTS_PER_MINUTE,
  uploadsPerMinute: settings.ULLIM_UPLOADS_PER_MINUTE,
  uploadsAtOnce: Math.ceil(settings.ULLIM_UPLOADS_PER_MINUTE / 2),
  uploadMb: settings.ULLIM_MAX_UPLOAD_MB,
  sockets: settings.ULLIM_SOCKETS_PER_CALLER,
  subscriptions: settings.ULLIM_SUBSCRIPTIONS_PER_CALLER,
  queuedJobs: settings.ULLIM_QUEUED_JOBS_PER_USER,
  projects: 1000,
  mixes: 1000,
  userStorageMb: settings.ULLIM_STORAGE_MB_PER_USER,
  visitorStorageMb: settings.ULLIM_STORAGE_MB_PER_VISITOR,
  userWorkMinutes: settings.ULLIM_WORK_MINUTES_PER_USER,
  visitorWorkMinutes: settings.ULLIM_WORK_MINUTES_PER_VISITOR,
  renderMb: settings.ULLIM_MAX_RENDER_MB,
  renderHours: settings.ULLIM_MAX_RENDER_HOURS,
});
