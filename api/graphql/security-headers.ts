import type { RequestHandler } from 'express';
import helmet from 'helmet';
import { isPaymentOpen } from '../domain/payments/toss.js';
import type { Settings } from '../domain/settings.js';

export function securityHeaders(settings: Settings): RequestHandler {
  const isHttps = settings.ULLIM_PUBLIC_URL?.startsWith('https:') ?? false;
  const toss = isPaymentOpen(settings) ? ['https://*.tosspayments.com'] : [];
  const kakaoPictures = settings.KAKAO_CLIENT_ID ? ['https://*.kakaocdn.net'] : [];
  return helmet({
    // Card companies' windows talk back to the page that opened them.
    crossOriginOpenerPolicy: { policy: 'same-origin-allow-popups' },
    strictTransportSecurity: isHttps,
    contentSecurityPolicy: {
      directives: {
        // Tone.js makes its clock worker and its worklets from blobs.
        scriptSrc: ["'self'", "'wasm-unsafe-eval'", 'blob:', ...toss],
        // An audition plays the user's own file from a blob, so that it never leaves the browser.
        connectSrc: ["'self'", 'blob:', ...toss],
        frameSrc: ["'self'", ...toss],
        formAction: ["'self'", ...toss],
        imgSrc: ["'self'", 'data:', ...kakaoPictures, ...toss],
        // Emotion writes style elements.
        styleSrc: ["'self'", "'unsafe-inline'"],
        fontSrc: ["'self'", 'data:'],
        mediaSrc: ["'self'", 'blob:'],
        upgradeInsecureRequests: isHttps ? [] : null,
      },
    },
  });
}
