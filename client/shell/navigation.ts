import type { UnreadSide } from '../features/tickets/unread';
import type { TextKey } from '../i18n/texts';
import type { texts } from './texts';

type Label = TextKey<typeof texts>;

export interface NavLinkItem {
  label: Label;
  to: string;
  unread?: UnreadSide;
}

export interface NavMenu {
  label: Label;
  links: NavLinkItem[];
  /** Its pages are in other menus too, which are the ones that light up. */
  isShortcut?: boolean;
}

const MASTERING: NavLinkItem[] = [
  { label: 'aiMastering', to: '/mastering/ai' },
  { label: 'proMastering', to: '/mastering/pro' },
  { label: 'albumMastering', to: '/mastering/album' },
];
const MIXING: NavLinkItem[] = [
  { label: 'cover', to: '/cover' },
  { label: 'aiMixing', to: '/mixing/ai' },
  { label: 'backingTrack', to: '/mixing/mr' },
  { label: 'mixingChain', to: '/mixing/chain' },
  { label: 'proMixing', to: '/mixing/pro' },
];
const GUIDE: NavLinkItem[] = [
  { label: 'usageGuide', to: '/guide' },
  { label: 'faq', to: '/guide/faq' },
  { label: 'privacy', to: '/guide/policy' },
  { label: 'terms', to: '/guide/terms' },
];

export const HEADER_MENUS: NavMenu[] = [
  {
    label: 'start',
    links: [
      { label: 'start.song', to: '/mastering/ai' },
      { label: 'start.vocal', to: '/cover' },
      { label: 'start.stems', to: '/mixing/chain' },
      { label: 'start.album', to: '/mastering/album' },
    ],
    isShortcut: true,
  },
  { label: 'mastering', links: MASTERING },
  { label: 'mixing', links: MIXING },
  {
    label: 'daw',
    links: [
      { label: 'projects', to: '/daw/projects' },
      { label: 'myPresets', to: '/presets/my' },
      { label: 'links', to: '/links' },
    ],
  },
  {
    label: 'lounge',
    links: [
      { label: 'notices', to: '/lounge/notice' },
      { label: 'presetHub', to: '/lounge/presets' },
    ],
  },
  { label: 'guide', links: GUIDE },
];

export const FOOTER_MENUS: NavMenu[] = [
  { label: 'services', links: [...MASTERING, ...MIXING] },
  { label: 'support', links: [...GUIDE, { label: 'tickets', to: '/mypage/tickets' }] },
];

/** The links that stand beside the menus. */
export function headerLinks(user: { isAdmin: boolean } | null): NavLinkItem[] {
  const links: NavLinkItem[] = [
    { label: 'library', to: '/library' },
    { label: 'jobs', to: '/jobs' },
    { label: 'plans', to: '/plan' },
  ];
  if (user) links.push({ label: 'myPage', to: '/mypage', unread: 'own' });
  if (user?.isAdmin) links.push({ label: 'admin', to: '/admin', unread: 'asAdmin' });
  return links;
}
