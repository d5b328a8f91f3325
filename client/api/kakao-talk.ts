// KakaoTalk opens links in a browser of its own, which may ignore a download and shares no storage with Safari or Chrome.

export const isInKakaoTalk = (): boolean => /KAKAOTALK/i.test(navigator.userAgent);

export function openInPhonesBrowser(url: string): void {
  location.assign(`kakaotalk://web/openExternal?url=${encodeURIComponent(url)}`);
}

/** For a signed link, which works in any browser. */
export function saveFile(url: string): void {
  if (isInKakaoTalk()) openInPhonesBrowser(url);
  else Object.assign(document.createElement('a'), { href: url, download: '' }).click();
}
