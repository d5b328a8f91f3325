export { Foundation1798156800000 } from './1798156800000-foundation.js';
export { Accounts1798160400000 } from './1798160400000-accounts.js';
export { Studio1798164000000 } from './1798164000000-studio.js';
export { Community1798167600000 } from './1798167600000-community.js';
export { UploadAddresses1798171200000 } from './1798171200000-upload-addresses.js';
export { MixRevisionsAndEnglishPresets1798178400000 } from './1798178400000-mix-revisions-and-english-presets.js';
export { Previews1798174800000 } from './1798174800000-previews.js';
export { AccountRemoval1798182000000 } from './1798182000000-account-removal.js';
