export { AccountResolver } from './accounts/account-resolver.js';
export { AudioResolver } from './audio/audio-resolver.js';
export { JobResolver } from './jobs/job-resolver.js';
export { MasteringResolver } from './mastering/mastering-resolver.js';
export { CatalogResolver } from './plans/catalog-resolver.js';
